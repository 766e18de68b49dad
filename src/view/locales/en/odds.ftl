## The commands

cmd-odds = The chances, before you roll
cmd-odds-roll = The odds of any dice that /roll takes
    .dice = Such as: 4d6kh3, or 1d10! + REF
    .at_least = Also give the chance of this total or more
cmd-odds-check = The odds of a check, against a difficulty or an opponent
    .skill = { cmd-check.skill }
    .difficulty = { cmd-check.difficulty }
    .against = { cmd-check.against }
    .against_skill = { cmd-check.against_skill }
    .roll = Suppose that the die shows this
    .defense = Suppose that the opponent's die shows this
    .secret = Show it only to you
    .blind = The same as secret
    .waive = Take no penalty for extra actions
cmd-odds-shoot = The chances to hit, wound, stun, maim and kill
    .target = { cmd-shoot.target }
    .weapon = One that the attacker has, or any from the catalogue
    .range = { cmd-shoot.range }
    .mode = { cmd-shoot.mode }
    .rounds = { cmd-shoot.rounds }
    .aim = { cmd-shoot.aim }
    .grip = { cmd-shoot.grip }
    .flank = The shot passes a human shield
    .roll = { cmd-odds-check.roll }
    .damage = Other dice than the weapon's, such as 3d6
    .location = Suppose that every hit lands here
    .base = { cmd-shoot.base }
    .waive = { cmd-odds-check.waive }
    .hits = Suppose that this many rounds land; then no attacker is needed
cmd-odds-compare = One shot under two rule sets, with two weapons or against two armors
    .target = Whom
    .weapon = { cmd-odds-shoot.weapon }
    .range = { cmd-shoot.range }
    .mode = { cmd-shoot.mode }
    .rounds = { cmd-shoot.rounds }
    .aim = { cmd-shoot.aim }
    .grip = { cmd-shoot.grip }
    .flank = { cmd-odds-shoot.flank }
    .roll = { cmd-odds-check.roll }
    .damage = { cmd-odds-shoot.damage }
    .location = { cmd-odds-shoot.location }
    .base = { cmd-shoot.base }
    .waive = { cmd-odds-check.waive }
    .hits = { cmd-odds-shoot.hits }
    .rules_a = A preset, or settings such as armor_wear=off; by default this campaign's
    .armor_a = What the target wears instead, from the inside out
    .rules_b = What changes in the rules; with no _b option, the other preset
    .weapon_b = The weapon to compare with
    .armor_b = The armor to compare with
cmd-odds-fight = GM: play a fight 10,000 times, to see who wins and who dies
    .side_a = Names with commas, Ganger 1-5, party, or NPCs not yet made, as: 6 Ganger
    .side_b = Their enemies, written the same way
    .range = A band, or the metres at which it begins; by default where they stand, or close
    .mode = How automatic weapons fire; by default in bursts
    .fights = Play fewer, for a quicker and rougher answer

## Refusals

odds-queue-full = { $most } odds are waiting to be worked out, which is the limit. Try again in a minute.
odds-queue-share = { $most } of your odds are still being worked out, which is the limit. Ask again once one has arrived.
odds-shield-is-target = { $name } is a target and also another target's shield, which the odds cannot combine. Ask about the two one at a time.
odds-list-needs-weapon = A list of `damage` stands for a weapon's rolls. Name the `weapon` too, or give one value such as `3d6`.
odds-npc-hidden = { $name } is an NPC, and odds would give their numbers away. Guess at them instead, as in `/odds shoot sp:14 btm:2`, or ask a GM.
odds-shoot-example = Say who shoots: name an `attacker`, or give REF + skill as `base`, as in `/odds shoot weapon:Uzi base:14 sp:14 btm:2`. Or suppose some `hits`, as in `/odds shoot damage:3d6 hits:3 sp:14`.
odds-target-example = Say at whom: name a `target`, or give bare numbers, as in `/odds shoot sp:14 btm:2`.
odds-rules-unknown = "{ $typed }" is neither a preset nor a setting with one of its values. Write `book`, `realityhack` or, say, `armor_wear=off`; `/rules show` lists the settings.
odds-compare-one-target = A comparison takes one target. Name just one.
odds-compare-same = Both ways are the same. Change something with `rules_b`, `weapon_b` or `armor_b`.
odds-side-empty = There is nobody alive in "{ $typed }". Name characters, `party`, or NPCs not yet made, as in `6 Ganger`.
odds-both-sides = { $name } is on both sides. Take them off one.

## Figures

number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
odds-exact = Exact.
odds-exact-to-depth = Exact, with explosions followed { $depth } deep.
odds-simulated = Simulated { $trials } times: each chance is within ±{ $margin } percentage points, 19 times in 20.
odds-chart-bins = Each column holds { $width } totals, from its number up.

## Rolls and checks

odds-on-average = { $mean } on average
odds-title-chance = The chance is { $outcome }
odds-title-mean = The roll comes to { $outcome }
odds-title-check = { $name } { $mean ->
        [yes] rolls
       *[no] has a chance of
    } { $outcome }
odds-at-least = { $chance } for { $least } or more
odds-spread = Mean { $mean } · median { $median } · 9 in 10 from { $low } to { $high }
odds-range = possible: { $low } to { $high }
odds-each-repeat = This is for each of the { $count } rolls.
odds-any-repeat = That is for each of the { $count } rolls; at least one of them gets there { $chance } of the time.
odds-check-number = { $chance } to reach { $difficulty }
odds-check-rival = { $chance } to beat { $rival }
odds-fumble = fumble { $chance }
odds-alt-totals = A bar chart of the chance of each total. { $subject }: { $outcome }.

## Shots

odds-shot-outcome = A shot at { $target } has { $hit } to hit, { $wound } to wound, { $kill } to kill
odds-targets = Odds against { $count } targets
odds-stand-in = SP { $sp }, BTM { $btm }
odds-hit = Hit
odds-wound = Wound
odds-stun = Stun
odds-maim = Maim
odds-kill = Kill
odds-mortal = Mortal
odds-levels = Afterwards: { $levels }
odds-means = Mean hits { $hits } · mean points { $points }
odds-landing = Supposing { $hits ->
        [one] one hit
       *[other] { $hits } hits
    } of { $damage }.
odds-volley = { $weapon }, { $rounds } × { $damage }, { $band }: { $attack } against { $difficulty }
odds-no-saves = Bare numbers have no BODY and roll no saves, so only outright kills count.
odds-chart-points = Mean points { $points }
odds-chart-if-any = The points added, when there are any
odds-chart-targets = The chance to kill, and to wound
odds-alt-shot = A bar chart of a shot's chances. { $outcome }.
odds-compare-outcome = The chance to wound is { $first_chance } ({ $first }) against { $second_chance } ({ $second })
odds-armor-as-worn = as worn

## Fights

odds-fight-outcome = Side A wins { $a }, side B { $b }
odds-fight-rounds = { $mean } rounds on average; 9 in 10 take { $low } to { $high }
odds-fight-draw = Undecided { $chance }: nobody stands, or { $rounds } rounds pass.
odds-fight-side = { $side } (someone dies in { $chance } of fights)
odds-side = Side { $side }
odds-side-wins = { $side } wins
odds-dead = dead
odds-dying = dying
odds-stunned = stunned
odds-fight-cut-short = These fights are so large or so long that fewer were played than asked.
odds-chart-worst = Of each side, the { $count } likeliest to die
odds-alt-fight = A bar chart of who wins, and of who ends dead, dying or stunned. { $outcome }.

odds-fight-tactics = Tactics: { $range }, automatics on { $mode }. Everyone switches their boosters on, and attacks one random enemy until that one is down, with their usual gun or, if it cannot pierce the torso, the weapon that harms it most. They run at an enemy whom it does not reach. No explosives, Luck, first aid or retreat. Nothing in the campaign has changed.
odds-at-band = guns stay at range { $band }
odds-from-metres = from { $metres } m, stepping up to close range unless in cover
odds-as-placed = from where they stand, stepping up to close range unless in cover

## How many make a fair fight

cmd-odds-balance = GM: how many of an NPC make an easy, an even and a deadly fight
    .template = A template, or an NPC to copy
    .side_a = Who fights them; by default the party
    .range = A band such as medium, or the metres at which it begins
    .mode = How automatic weapons fire; by default in bursts
grade-easy = easy
grade-even = even
grade-deadly = deadly
balance-grade = { $count } { $grade }
balance-none = { $name }: no number is easy, even or deadly
balance-row = { $grade }: the party wins { $win }, and loses { $loss }
balance-deaths = Dead or dying: { $deaths }
balance-stalls = Against { $count }, { $chance } of fights stay undecided: the two sides can hardly hurt each other.
balance-meaning = Easy is the most that the party beats { $easy } of the time or more, and deadly the fewest that beat it { $deadly } of the time. Even is nearest to a coin's toss in between. A word is left out if no number fits it.
balance-chart = How the party does against each number
balance-wins = wins
balance-undecided = undecided
balance-loses = loses
button-spawn = Spawn { $count } ({ $grade })

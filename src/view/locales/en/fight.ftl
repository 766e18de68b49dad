## Rounds

cmd-fight = Rounds and initiative
cmd-fight-start = Start a fight and roll initiative
    .characters = Who fights; by default the party, and you pick the NPCs in private
    .distance = Puts the party at 0 and the NPCs this many metres off
    .scene = A scene that you have prepared
cmd-fight-join = Join the fight late
    .character = Who, by default your character; several with commas, or as Ganger 1-5
    .roll = Your real d10 for initiative
    .at = Where on the line, in metres
cmd-fight-leave = Leave the fight
    .character = Who, by default your character; several with commas, or as Ganger 1-5
cmd-fight-initiative = Declare a fast draw or a one-off bonus, or give your real initiative die
    .bonus = A bonus for one roll
    .fast_draw = +3 initiative and -3 to hit, for one round
    .roll = Your real d10, instead of this round's
    .next_round = Keep it for the next round's roll
cmd-fight-next = End the present turn
cmd-fight-wait = Put the present turn off: step in whenever you like, or act last
cmd-fight-show = Post the panel again
cmd-fight-end = End the fight
    .anyway = Even if someone is still dying
no-fight = There is no fight in this channel. A GM begins one with `/fight start`.
fight-is-on = A fight is already on in this channel. Add people with `/fight join`, or finish it with `/fight end`.
fight-started = A fight begins
fight-add-more = Bring in more with `/fight join` and `/npc spawn`.
fight-joined = { $names } { $count ->
        [one] joins
       *[other] join
    } the fight.
fight-left = { $names } { $count ->
        [one] leaves
       *[other] leave
    } the fight.
fight-not-in = { $name } is not in the fight. Use `/fight join` first.
fight-just-left = { $name } left the fight in this round. Join in the next, or ask a GM.
fight-dying-stay = { $name } is dying, and stays for the death saves. Have someone `/stabilize` them first, or ask a GM.
fight-ended = The fight is over, after { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
tracker-title = Round { $round }: { $name } is up
tracker-title-nobody = Round { $round }: nobody can act
tracker-waiting = waiting
initiative-edge = Combat Sense and boosts
initiative-bonus = bonus
initiative-fast-draw = fast draw (+3, and -3 to hit)
initiative-declared = Initiative for { $name }, { $now ->
        [yes] in this round
       *[no] on the next roll
    }: { $what }
initiative-changed = { $name }'s initiative changes.
initiative-example = Say what changes: `/fight initiative fast_draw:true`, `bonus:2`, or `roll:7` for your real die.
initiative-roll-too-late = A real die only counts in a fight, before { $name } has acted in that round. A GM can use `/set what:initiative`.
turn-not-yours = It is { $name }'s turn, and only their owner or a GM can end it.
turn-is-over = That turn is over. Use the newest panel, or `/fight show`.
wait-too-late = { $name } has acted or waited in this round already. End the turn with `/fight next`.
button-next = Next
button-wait = Wait
button-attack = Attack
button-end-anyway = End anyway
menu-attack = Attack…

## The GM's side

cmd-npc = The GM's characters
cmd-npc-spawn = Make numbered NPCs from a template or a saved NPC
    .template = A template, one of your NPCs to copy, or one to roll, such as Random Solo
    .count = How many
    .name = What to call them, before the number
    .squad = Make them a squad, with one initiative and one turn
cmd-npc-reveal = Let the players know of an NPC
    .name = Which; several with commas
    .hide = Hide them again instead
spawned = { $count ->
        [one] { $first } is ready
       *[other] { $first } to { $last } are ready
    }
spawned-hidden = The players know nothing of this until a fight is joined, or someone acts or is hit.
button-start-fight = Start the fight
button-join-fight = Join the fight
not-an-npc = { $name } is a player's character, and always known.
npc-cannot-hide = { $name } is in a fight or a grapple, in plain sight. Take them out of it first.
npc-revealed = { $hidden ->
        [yes] Hidden from the players: { $names }
       *[no] Enter { $names }
    }

cmd-cover = Take cover, as an action; a GM gives or takes it freely
    .character = Who, by default your character; several with commas, or a squad
    .behind = What they hide behind, or none
    .sp = Or its SP; 0 takes the cover away
    .covers = The locations behind it; by default all but head and arms
cover-example = Say what the cover is: `/cover character:Nelly behind:Brick wall`, or `sp:25`. `sp:0` takes it away.
cover-title = { $covered ->
        [yes] In cover
       *[no] Out of cover
    }: { $names }
cover-numbers = SP { $sp }: { $covers }
cover-words = Covered: { $covers }

cmd-set = Overrule anything about a character
    .character = Who; several with commas, or party, enemies or all
    .what = What to change
    .value = Its new value; the list has examples
    .item = Which weapon, for ammo and jam; by default the last one used
set-title = GM's ruling on { $name }: { $what } → { $value }
set-title-several = GM's ruling on { $names }: { $what } → { $value }
set-wrong-value = { $what } cannot be "{ $typed }". It takes values such as { $example }.
set-npc-give = To make an NPC a player's character, use `/character give`.
set-damage = damage
    .example = 0 | 5 | 13
set-bruise = bruise
    .example = 0 | 4 | 10
set-wear = wear
    .example = 0 | torso 3 | arms 1
set-ammo = ammo
    .example = 0 | 5
set-jam = jam
    .example = 0 | 1 | 3
set-stunned = stunned
    .example = true | false
set-stabilized = stabilized
    .example = true | false
set-prone = prone
    .example = true | false
set-held = held
    .example = false
set-cowed = cowed
    .example = false
set-alive = alive
    .example = true | false
set-limb = limb
    .example = left arm lost | right leg flesh
set-cyberlimb = cyberlimb
    .example = right arm | left arm | right leg | left leg | right arm 12
set-exoskeleton = exoskeleton
    .example = true | false
set-sdp = sdp
    .example = 1 | 20
set-luck = luck
    .example = 0 | 3
set-humanity = humanity
    .example = 10 | 45
set-actions = actions
    .example = 0 | 1
set-initiative = initiative
    .example = 12 | 20
set-felony = felony
    .example = true | false
set-borg = borg
    .example = true | false
set-npc = npc
    .example = true

## Afterwards

cmd-heal = Take damage off, bruise first
    .amount = How many points, as a number or dice; by default all
    .character = Whom; several with commas, or party. By default your active one
healed = { $name } heals { $harm }
healed-several = Healed: { $names }
cmd-stabilize = Stop someone from dying
    .place = Where: an ambulance or a cryotank gives +3, a hospital +5
cmd-treat = Treat someone's wounds, so that they heal as days pass
    .place = Where: an ambulance or a cryotank gives +3, a hospital +5
    .speedheal = With speedheal: 1 more point a day
    .nanotech = With nanotech: 1 more point a day
opt-patient = Whom to help
opt-medic = Who helps; by default your active character
cmd-revive = A Trauma Team tries to bring someone back
    .minutes = How long they have been dead; each try adds a minute
    .roll = Your real d10
stabilize-title = { $success ->
        [yes] { $medic } stabilises { $patient }
       *[no] { $medic } fails to stabilise { $patient }
    }
stabilize-effect = { $success ->
        [yes] No more death saves, until the next wound.
       *[no] The death saves go on. Anyone may try again.
    }
treat-title = { $success ->
        [yes] { $medic } treats { $patient }
       *[no] { $medic }'s treatment does not help { $patient }
    }
treat-effect = Healing each day, until a new wound: { $points }{ $half ->
        [yes] .5
       *[no] {""}
    }. The GM passes days with `/calendar advance`.
treat-again-tomorrow = Each medic has one try a day.
revive-title = { $success ->
        [yes] { $name } is back
       *[no] { $name } stays dead
    }
revive-working = d10 [{ $d10 }{ $typed ->
        [yes] , typed
       *[no] {""}
    }] must beat death state { $state }.
revive-again = Another try is a minute later, when the death state is 2 higher.
dying-title = { $count ->
        [one] Someone is
       *[other] { $count } characters are
    } still dying
dying-ask = Nothing has changed yet. Have someone `/stabilize` them, rule that they pull through, or go on and leave them as they are.
button-stabilize-all = They pull through
stabilized-all = Everyone who was dying is stabilised

button-show-players = Show the players

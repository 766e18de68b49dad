## Words

time-turns = turns
time-rounds = rounds
time-minutes = minutes
time-hours = hours
time-days = days
duration-turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
duration-rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
duration-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
duration-days = { $count } { $count ->
        [one] day
       *[other] days
    }
time-to-round = to round { $round }
time-more-turns = { $count ->
        [0] this turn
        [one] 1 more turn
       *[other] { $count } more turns
    }
end-next_roll = next roll
end-next_attack = next attack
end-fight_ends = end of the fight
end-healed = healed
end-removed = removed
change-none = none
change-damage = damage
change-sp = SP
change-all = all
state-helpless = helpless
state-dazed = loses the turn
harming-direct = direct damage
harming-fire = fire damage
harming-acid = acid damage
habit-mental = mental habit
habit-physical = physical habit
resist-poison = Poison save
resist-gas = Gas save
resist-habit = Addiction save
tag-sight = sight
tag-hearing = hearing
tag-smell = smell
tag-pain = pain
tag-linked = linked
tag-dim = dim
tag-dark = dark
tag-flash = flash
tag-noise = noise
tag-gas = gas
tag-pulse = pulse
edge-fire = fire
test-resist = { $name } resists: { $roll }
check-fails = fails: { $cause }
damage-halved = halved
catalog-section-drugs = drugs
catalog-section-hazards = hazards
limit-effects = A character has { $most } effects at once at most. End one with `/effect remove` first.
unknown-hazard = No hazard or drug is called "{ $typed }". Pick one from the list, or say what it does, as in `changes:REF -2`.
unknown-running_effect = "{ $typed }" is not among that character's effects. `/effect list` shows them.
unknown-usable = That character has no implant and carries no gear called "{ $typed }". `/gear list` and `/cyberware list` show what they have.

## What an effect does

effect-strength = strength
effect-leap = leap
effect-healing = healing
effect-fails = fail
effect-damage = { $dice } { $harming } a turn
effect-damage-by-height = { $dice } damage for each { $metres } m
effect-switches-off = switches off a { $host }
effect-off = { $site } off
effect-each-turn = each turn a risk of { $name }
effect-chance = { $most } in 10
effect-stun = stun save { $modifier }
effect-halved = { $save } halves it
effect-one-of = one of { $names }
effect-then = then { $what }
until-healed = healed
sheet-addiction = Addicted to { $drug } ({ $kind }), clean for { $days ->
        [one] 1 day
       *[other] { $days } days
    }
panel-cloud = { $gas } hangs from { $from } to { $to } m, to round { $round }

## Its course

headline-exposes = { $count ->
        [0] { $name }'s { $hazard } takes hold of nobody
       *[other] { $name } catches { $names } with { $hazard }
    }
course-spared = { $name } is spared: { $from }
course-harms = { $what } harms { $name }
course-corroded = It eats into the armor ({ $location })
course-ended = { $what } ends for { $name }
course-hooked = { $name } is now addicted to { $drug }
news-ended = { $what } is over
news-begun = { $what } has set in
news-hooked = addicted to { $drug }
news-grown = { $item } is in full effect
news-humanity = { $points } Humanity lost
effect-on = { $what } on { $name } ({ $left })
effect-still-running = Still running: { $effects }. `/calendar advance` passes the time.
threatened-title = Someone could die in that time
threatened-ask = Withdrawal or a hazard will do them damage. `/effect remove` ends it. No time has passed yet.
calendar-time-passed = { $time } later, it is day { $day } at { $clock }
calendar-how-long = Say how long, from a minute to { $most } days, as in `/calendar advance days:7` or `/calendar advance hours:3`.
calendar-too-much = With this many addicts, at most { $most } days pass at once. Pass the time in several steps.
impossible-incapable = { $name } cannot act now. `/effect list` shows why, and for how long.
odds-hazard = Only the hit is counted, not what its { $hazard } does besides.

## /effect

cmd-effect = Drugs, fire, gas and rulings that last for a time
cmd-effect-add = Begin an effect: a hazard or a drug by name, or anything with changes of your own
    .name = Such as Fire, Tear Gas or Blind; with changes, any name
    .character = Who, with commas, or party, enemies or all; by default your active character
    .changes = Such as: REF -2, Handgun +1, initiative +3, stun saves +2, attacks -1, checks -1
    .until = Such as 3 rounds, 2 turns, 10 minutes, 5 days or next roll
    .distance = For a fall: how many metres
    .location = For acid: where it lands
    .roll = Your real d10 for the save against poison or gas
    .damage = The totals of your real damage dice, turn by turn
cmd-effect-list = What is running on a character, what it does, and when it ends
cmd-effect-resist = Roll to end an effect: put out a fire, or quit a drug
    .name = Which fire or habit; by default the first
cmd-effect-remove = End an effect or an addiction, with no roll
    .name = Which one
    .character = { cmd-effect-add.character }
effect-added = { $what } on { $names }
effect-removed = { $what } ends for { $names }
effect-no-hold = It takes no hold.
effect-quits = { $name } { $success ->
        [yes] is off
       *[no] stays on
    } { $what }
effect-shakes-off = { $name } { $success ->
        [yes] gets rid of
       *[no] fails to get rid of
    } the { $what }
effect-button-resist = Put out { $what }
effect-idle-option = { $what } has no use for { $option }. Leave it out.
effect-how-far = { $what } goes by height. Give the metres as `distance`.
impossible-no-escape = { $name } has no such effect that a roll could end. `/effect remove` ends one without a roll.
impossible-not-clean = { $name } can try to quit after { $days ->
        [one] 1 more day
       *[other] { $days } more days
    } without a dose.
changes-malformed = "{ $typed }" is no change. Write what changes, a sign and a number of up to { $most }, with commas between changes, as in `REF -2, Handgun +1`.
changes-subjects = Besides stats and skills, these can change: { $others }.
changes-only-added = In "{ $typed }", only `+` or `-` will do. `=` and `x` are for stats, strength, leap and healing.
changes-no-tag = "{ $typed }" has words after its number. Put a comma between changes. A change to rolls may be for one of these only: { $tags }.
changes-no-armor = An effect cannot change SP. Put on a layer with `/armor wear` instead.
changes-damage = An effect cannot add to damage dealt. For damage that is taken each turn, write `1d6 damage`, with no sign.
changes-too-many = An effect has { $most } changes at most. Split it in two.
until-malformed = "{ $typed }" is no end. Give turns, rounds, minutes, hours or up to { $most } days, as in `3 rounds`, or pick from the list.

## /use

cmd-use = Switch on an implant, take a drug, set a charge or use something up
    .item = What to use; leave it out to pick from a menu
    .target = Who gets the dose, or is caught by the charge
    .roll = Your real die for how long it lasts; for a charge, that of the Demolitions check
    .count = For a charge: how many units
    .at = For a charge: its place on the line, in metres
    .sp = For a charge: the SP of what it is fixed to
    .damage = For a charge: the total of your real damage dice
use-button = Use
use-button-item = Use { $item }
use-what = What does { $name } use?
use-title = { $name } uses { $item }
use-on = { $name } uses { $item } on { $names }
use-left = { $left } left
use-nothing = { $name } has no implant that is ready, and no drug. `/gear buy` and `/cyberware install` get some.
use-no-charge = { $item } is no explosive. Leave out `count`, `at`, `sp` and `damage`.
use-own-implant = { $item } works on its bearer alone. Leave out `target`.
use-explodes = { $name }'s { $item } does { $damage } damage within { $radius } m
use-dud = { $name }'s { $item } is a dud
use-breach = { $damage } against SP { $sp }: { $breached ->
        [yes] it is breached.
       *[no] it holds.
    }
duration-no-die = No die says how long that lasts. Leave out `roll`.
duration-impossible = The dice of { $dice } cannot show { $typed }. Give them alone, from { $min } to { $max }.
impossible-passive = { $item } counts by itself, and needs no switching on. `/cyberware list` shows what it does.
impossible-not-running = { $name }'s { $item } is not working. `/cyberware list` shows the state of it and its host.
impossible-recharging = { $name }'s { $item } is running or recharging. `/effect list` shows for how long.
impossible-used-up-today = { $name }'s { $item } is spent for today. It works again after `/calendar advance days:1`.
impossible-too-few-carried = { $name } carries only { $left } × { $item }. Use fewer, or get more with `/gear buy`.

## A group's own

cmd-catalog-drug = GM: add or change a drug
    .item = Its name
    .changes = { cmd-effect-add.changes }
    .until = How long a dose lasts, such as 1d6+1 hours
    .cost = The price of a dose
    .habit = The addiction that it can cause
cmd-catalog-hazard = GM: add or change a hazard, for /effect add
    .item = Its name
    .changes = Such as: 1d6 damage, REF -2, blind
    .until = { cmd-effect-add.until }
    .save = The save that halves it

## /rules explain

topic-effects = Drugs and hazards
explain-effects-book =
    • A dose lasts 1d6+1 turns, minutes or hours.
    • A BODY save halves poison and gas.
    • Fire burns for three turns, and soft armor under SP 16 is no help against it.
    • Acid eats SP before it wounds.
    • An addict who goes without suffers craving or damage, and quits with Endurance against 25.
explain-effects-ours =
    • Turns and rounds count from the one after the present.
    • A repeated effect keeps the later end.
    • Switching on an implant is free, and a drug takes an action.
    • A failed save as a dose ends starts a habit; an addict saves once for each day without, and may try quitting every 7 clean days.
    • An action and Athletics 15 put out a fire.

## Words

host-processor = processor
host-optic = cyberoptic
host-audio = cyberaudio
host-arm = cyberarm
host-leg = cyberleg
host-limb = cyberlimb
side-right = right
side-left = left
temper-cold = cold
temper-hostile = hostile
temper-unstable = barely in control
temper-cyberpsychotic = cyberpsychotic
surgery-n = negligible surgery (N)
surgery-m = minor surgery (M)
surgery-ma = major surgery (MA)
surgery-cr = critical surgery (CR)
move-crush = crush
sheet-page-cyberware = Cyberware
sheet-chips = Chips
catalog-section-cyberware = cyberware
money-for-surgery = surgery
money-for-chip = a skill chip
money-for-therapy = therapy
limit-implants = A character has { $most } implants at most. Remove one first.
limit-chips = A character has chips for { $most } skills at most. Slot one that they have instead.
unknown-implant = The catalogue has no implant called "{ $typed }". `/catalog show` lists them, and a GM adds one with `/catalog implant`.
unknown-own_implant = "{ $typed }" is not among that character's implants. `/cyberware list` shows them.

## What an implant does

cyberware-loss = Humanity loss { $loss }
cyberware-in = in a { $host }
cyberware-at = Place: { $site }
cyberware-needs = needs { $other }
cyberware-in-both-legs = in both legs { $does }
cyberware-ignores = ignores { $tags }
cyberware-sockets = holds { $count ->
        [one] 1 chip
       *[other] { $count } chips
    }
cyberware-links = links to a { $fitting }
cyberware-structure = structure +{ $points }
cyberware-dice = the limb's dice ×{ $by }
cyberware-on-use = on use: { $does }
cyberware-uses = { $uses } times a day
cyberware-slots = { $slots } slots
cyberware-growing = in full effect in { $days ->
        [one] 1 day
       *[other] { $days } days
    }
cyberware-off = not working
weapon-unlinked = { $name } has no smartgun link. The bonus counts anyway; `/cyberware add` adds the link.
impossible-no-cyberarm = { $name } has no working cyberarm to crush with. Try `move:choke`.

## /cyberware

cmd-cyberware = Implants, surgery, skill chips and therapy
cmd-cyberware-list = A character's implants, chips and Humanity
cmd-cyberware-add = Add an implant as at creation: free, with no surgery, and working at once
    .item = Such as Processor, Sandevistan or Cyberarm
    .loss = The Humanity that your real dice cost, such as 2.5
    .location = Left or right, or which limb; by default the first with room
    .waive = GM: fit it whatever the rules on hosts and slots say
    .anyway = Do not ask first if it could cost the last Humanity, or kill
cmd-cyberware-install = Buy an implant and have it put in, with price, surgery and waiting
    .item = { cmd-cyberware-add.item }
    .surgeon = A character who operates for free; by default a paid surgeon
    .damage = The total of your real dice for the surgery's damage
    .roll = The total of the surgeon's real die
    .price = GM: another price than the list's, without the surgeon's fee
    .loss = { cmd-cyberware-add.loss }
    .location = { cmd-cyberware-add.location }
    .waive = { cmd-cyberware-add.waive }
    .anyway = { cmd-cyberware-add.anyway }
cmd-cyberware-remove = Have an implant taken out, with its options
    .item = Which implant
    .location = Left or right, or which limb, if they have it twice
    .surgeon = { cmd-cyberware-install.surgeon }
    .damage = { cmd-cyberware-install.damage }
    .roll = { cmd-cyberware-install.roll }
    .free = Only take it off the sheet, with no surgery
    .anyway = Do not ask first if the surgery could kill
cmd-cyberware-therapy = Pay for therapy, which gives back the Humanity that removed implants cost
    .weeks = How many weeks at most; by default one
cmd-cyberware-chip = Buy and slot a skill chip, or take one out
    .skill = The chip's skill
    .level = Its level; by default that of the chip that they own
    .remove = Take it out, and keep it as a spare
    .free = They have it already, so it costs nothing
cyberware-title = { $name }'s cyberware
cyberware-none = No implants.
cyberware-added = { $name } gets { $item } for { $loss } Humanity
cyberware-removed = Removed from { $name }: { $items }
cyberware-loss-stays = The Humanity stays lost. `/cyberware therapy` can bring back { $curable }.
cyberware-no-place = "{ $typed }" is no place for an implant. Give `left`, `right`, or a limb such as `left arm`.
cyberware-which = There is more than one { $item }: { $places }. Say which as `location`.
cyberware-is-implant = { $item } is an implant. `/cyberware remove` takes it out.
humanity-malformed = "{ $typed }" is no amount of Humanity. Give a whole or a half number, such as 4 or 2.5.
set-humanity-over = { $name } can have { $most } Humanity at most. Give less, or raise their EMP first.
misfit-no-host = { $item } goes into a { $host }, and { $name } has none there. Add that first.
misfit-full = All { $slots } slots of { $name }'s { $site } are taken. Remove an option to make room for { $item }.
misfit-twice = { $name } has { $item } already, and no place for another. Remove the old one first.
misfit-excludes = { $item } does not go with { $name }'s { $other }. Remove that first.
misfit-waive = A GM can allow it with `waive:true`.

## Surgery and therapy

risk-title = This could be the end of { $name }
risk-humanity = It can cost { $loss } Humanity, and they have { $has }. At 0 comes cyberpsychosis.
risk-death = The surgery can do { $damage } damage, which would kill them.
risk-ask = Nothing has been done yet.
risk-button = Go ahead
surgery-failed = The surgery on { $name } fails
surgery-working = { $surgery }, { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
    } · damage { $damage } · paid { $paid }
surgery-no-roll = A paid surgeon makes no roll. Leave out `roll`, or name a `surgeon`.
impossible-own-surgeon = Nobody operates on themselves. Name another `surgeon`, or none for a paid one.
impossible-busy-fighting = { $name } is in a fight. Take them out with `/fight leave` first, or end it.
procedure-cloned_limb = a cloned limb
hospital-regrown = { $name } has a new { $limb }
unfit-too_weak = The surgery could kill { $name } as they are. Let them heal first.
therapy-title = { $name } regains { $cured } Humanity in { $weeks ->
        [one] a week
       *[other] { $weeks } weeks
    } of therapy
therapy-time = It takes { $days } days, which the GM passes with `/calendar advance`.
therapy-useless = { $whole ->
        [yes] { $name } has lost no Humanity, and needs no therapy.
       *[no] All that { $name } has lost is owed to implants that are still in. `/cyberware remove` takes one out.
    }

## Chips

chip-slotted = { $name } slots a chip: { $skill } { $level }
chip-ejected = { $name } takes out the { $skill } chip
chip-counts = It counts as { $level }, instead of their own { $natural }.
chip-practice = It gains a level for each { $days } days that it stays in.
chip-natural = Their own level of { $level } counts again.
chip-paid = Paid { $paid }
chip-spare = spare
chip-practising = { $level } so far
chip-which-level = Give the chip's `level`, from 1 to { $most }.
chip-not-slotted = { $name } has no { $skill } chip slotted. `/cyberware list` shows their chips.
chip-slotted-already = { $name } has that { $skill } chip slotted already. `remove:true` takes it out.
chip-no-ability = { $skill } is a role's special ability, and no chip holds one. Choose another skill.
chip-no-socket = { $name } has nowhere to slot a chip. That takes a working processor, with a chip socket or interface plugs.
chip-full = { $name } has no slot free, of { $most }. Take a chip out with `remove:true` first.
chip-int = { $name } runs as many chips as their INT of { $most } allows. Take one out with `remove:true` first.
impossible-swap-takes-turn = Changing a chip takes a whole turn, and { $name } has acted already. Do it first thing next turn.
ip-chipped = { $name } runs { $skill } from a chip, and learns nothing of it. Take it out with `/cyberware chip` first.

## A group's own

cmd-catalog-implant = GM: add or change an implant
    .item = Its name; for a known one, what you give replaces its own
    .changes = { cmd-effect-add.changes }
    .until = If it is switched on with /use: for how long, such as 5 rounds
    .cost = Its price
    .loss = The Humanity that it costs, such as 2d6, 1d6/2 or 0.5
    .surgery = The surgery that it takes
    .host = The implant that it is an option of
catalog-other-kind = The campaign's catalogue has another kind of thing called { $item }. Choose another name, or take that out with `/catalog remove`.
catalog-implant-unsteady = Dice, damage and states need an end. Give `until`, and the implant is switched on with `/use`.
catalog-implant-until-alone = `until` says how long the `changes` last. Give both, or neither.
catalog-implant-loss = "{ $typed }" is no Humanity loss. Give dice or a number, such as `2d6`, `1d6/2` or `0.5`.

## /rules explain

topic-cyberware = Cyberware
explain-cyberware-book =
    • Each implant costs Humanity, rolled once, and each full 10 lost take a point of EMP.
    • At 0 comes cyberpsychosis.
    • An option needs its host and a slot: an optic or an arm has 4, a leg 3.
    • Surgery has a fee and does damage.
    • A chip of level 1 to 3 replaces the skill, even a higher one.
explain-cyberware-ours =
    • Half points are kept.
    • A paid surgeon always succeeds, and a character operates for free.
    • Removing an implant leaves its loss, of which a week of therapy cures 20.
    • Options stop with their host.
    • The bot asks before anything that could take the last Humanity or kill.

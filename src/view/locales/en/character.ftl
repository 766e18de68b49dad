## Characters

cmd-character = Characters and their sheets
cmd-character-create = Make a character; only the name is needed
    .name = The character's name
    .npc = GM: make it an NPC, whose numbers players do not see
    .armor = Armor to put on, from the inside out, with commas
    .weapons = Weapons to add, with commas
    .template = Start from a ready-made character of this role, with stats, skills, gear and money
cmd-character-edit = Change a sheet; with nothing to change, it opens a form
    .name = Which character; by default your active one
    .rename = A new name
    .armor = Armor to put on, from the inside out, with commas
    .weapons = Weapons to add, with commas
    .stats = REF 8 sets a stat, and REF +2 adjusts it. Also BTM, REP, AGE, EB, INCOME and BOOST
opt-role = Solo, Fixer, Gambler and so on
opt-stats = Such as: REF 8 BODY 7. Also BTM, REP, AGE, EB, INCOME and BOOST (to initiative)
opt-skills = Such as: Handgun 6, Brawling 4, Karate 3
cmd-character-show = A character's sheet and card
    .name = Which character; by default your active one
cmd-character-list = Who is in this campaign
cmd-character-use = Choose the character that your commands are about
    .name = Which character
cmd-character-give = Hand a character over to someone
    .user = The new owner
    .name = Which character; by default your active one
cmd-character-delete = Delete a character
    .name = Which; several with commas, or as Ganger 1-5
character-created = { $name } is ready{ $npc ->
        [yes] , hidden from the players
       *[no] {""}
    }
character-next-steps = Gear comes with the button, or with `/armor wear` and `/weapon add`{ $npc ->
        [yes] {" "}and the option `character`.
       *[no] .
    }
career-skills = A { $role } spreads 40 points over these, which the button fills in: { $skills }.
button-fill-in = Fill in the rest
button-change-sheet = Change
button-ready-made = Pick a ready-made character
ready-made-title = A character in a moment
ready-made-about = Pick a role and give a name. They come with stats, skills, armor, weapons and some money, and you can change any of it later.
ready-made-pick = Play a ready-made character…
ready-made-form = Your { $role }
form-name = Name
form-stats = Stats
form-skills = Skills (0 takes one off)
form-role = Role
form-armor = Armor to put on, inside out
form-weapons = Weapons to add
character-edited = { $name }'s sheet is changed
character-renamed = { $old } is now called { $name }
character-given = { $name } has a new owner
character-given-to = { $name } now belongs to { $user }.
character-deleted = Deleted: { $names }
list-title = { $count ->
        [0] No characters yet
        [one] One character
       *[other] { $count } characters
    }
list-empty = Make one with `/character create name:Nelly`, or bring one with `/character import`.
list-active = active

sheet-npc = { $hidden ->
        [yes] hidden NPC
       *[no] NPC
    }
sheet-skills = Skills
sheet-armor = Armor
sheet-stowed = Not worn
sheet-weapons = Weapons
sheet-sp = SP: { $sp }
sheet-ref-penalty = REF -{ $penalty } (EV { $ev }, layers { $layers }), which leaves REF { $reflexes }
sheet-save = { $save }: { $number } or less on { $dice ->
        [1] a d10 (BODY { $modifier })
       *[other] 2d10 ({ $modifier } on the dice)
    }
sheet-skill-penalty = Every check -{ $penalty }
sheet-treated = Healing with { $treatment }
sheet-luck = Luck { $left }/{ $most }
sheet-humanity = Humanity { $humanity }
sheet-reputation = Reputation { $reputation }
sheet-boost = Initiative { $boost }
sheet-moves = Run { $run } m, leap { $leap } m · Carry { $carry } kg, lift { $lift } kg
sheet-age = Age { $age }
sheet-money = { $money }
sheet-roll-a-skill = Roll a skill…
sheet-page-gear = Gear
sheet-page-condition = Condition
sheet-gear-title = What { $name } carries
sheet-more-gear = For more: { $commands }
sheet-condition-title = How { $name } is doing
sheet-no-effects = Nothing hinders their rolls.
effect-checks = checks
effect-attacks = attacks
effect-shots = shots
effect-melee = close combat
effect-facedowns = facedowns
effect-initiative = initiative
effect-action = that are actions
effect-at-stake = with something at stake
effect-against = against { $name }
effect-incoming = against them
effect-rolled-on = on { $stat }
effect-from = from { $band } range on
effect-until = Until { $ends }
until-next-roll = the next such roll
until-next-attack = the next attack
until-fight-ends = the end of the fight
until-other-falls = { $name } goes down

cmd-humanity = Lose Humanity to cyberware; each full 10 takes 1 EMP
    .amount = A number or dice, such as 2d6
    .restore = Win it back instead
humanity-title = { $name } { $restore ->
        [yes] regains
       *[no] loses
    } { $points } Humanity
humanity-gone = { $name } has no EMP left: cyberpsychosis is the GM's call.
cmd-luck = Refill Luck
    .character = Whose, with commas; by default everyone's
luck-refilled = Luck is refilled
luck-line = { $name }: { $luck }

## Armor

cmd-armor = Putting armor on and taking it off
cmd-armor-wear = Put armor on, over what is worn
    .item = From the catalogue, or a new name with sp
    .sp = Its stopping power
    .ev = Its encumbrance, which comes off REF
    .covers = Such as: torso, arms. A new name covers all
    .hard = Hard armor, of which a location takes one layer
cmd-armor-remove = Take armor off; it is kept, with its wear
    .item = Which piece
    .discard = Throw it away instead
cmd-armor-repair = Make armor as good as new
    .item = Which piece; by default all
armor-put-on = { $name } puts on: { $item }
armor-taken-off = { $name } { $discard ->
        [yes] throws away
       *[no] takes off
    }: { $item }
armor-repaired = { $name }'s { $all ->
        [yes] armor
       *[no] { $item }
    } is repaired
armor-nameless = Soft armor
armor-not-worn = { $item } is not being worn. To throw it away, add `discard:true`.
armor-worn = From the inside out: { $pieces }
cmd-layer = See how layers of armor add up; saves nothing
    .inner = The innermost: a catalogue name, skinweave 10, or a bare SP
    .middle = The next layer
    .outer = The outermost layer
    .ref = The wearer's REF
    .character = Try them on over what this character wears
layer-example = Name some layers: `/layer inner:Kevlar T-Shirt middle:Light Armor Jacket ref:8`, or bare SPs: `/layer inner:10 middle:14 outer:20`.
layer-title = SP { $sp } on the { $location }, { $penalty ->
        [0] no REF lost
       *[other] REF -{ $penalty }
    }
layer-penalty = REF -{ $penalty }: EV { $ev }, layers { $layers }
layer-ref = REF { $before } { $changed ->
        [yes] becomes { $after }
       *[no] stays as it is
    }

## Weapons

cmd-weapon = A character's weapons
cmd-weapon-add = Add a weapon, loaded
    .item = From the catalogue, or a new name with damage
    .damage = Its damage, such as 2d6+1
    .kind = Its kind, which decides the skill
    .accuracy = Its accuracy
    .shots = What its magazine holds
    .rof = Its rate of fire; above 3 is automatic
    .range = Its range in metres
    .caliber = Such as 9 mm or 12 gauge
    .skill = Another skill than its kind's
    .reliability = How easily it jams
    .blast = The radius of its blast in metres
    .edge = For a blade or a mono edge
    .damage_kind = Kill, bruise or stun damage
    .ammo = What it is loaded with
opt-fittings = Smartgun, smartgoggles, laser sight or scope, with commas
cmd-weapon-remove = Take a weapon off the sheet
    .item = Which weapon
cmd-weapon-fit = Fit a smartgun link, a laser sight or a scope, which then count by themselves
    .item = Which weapon; by default the last one used
    .remove = Take them off instead
cmd-weapon-reload = Reload; outside a fight this also clears a jam
    .item = Which weapon; by default the last one used
cmd-weapon-load = Reload with other ammunition
    .ammo = Which ammunition
    .item = Which weapon; by default the last one used
weapon-added = { $name } now has: { $item }
weapon-removed = { $name } no longer has: { $item }
weapon-refitted = { $name }'s { $item } is refitted
weapon-reloaded = { $name } reloads: { $item }
weapon-skill = Kind: { $kind } · rolled with { $skill } { $level }
weapon-takes-no-ammo = { $weapon } takes no ammunition. Name a gun.
fitting-unknown = "{ $typed }" is not a fitting. Choose from { $names }.

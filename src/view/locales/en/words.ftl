## The game's words

location-head = head
location-torso = torso
location-right_arm = right arm
location-left_arm = left arm
location-right_leg = right leg
location-left_leg = left leg
covers-all = everywhere
covers-arms = arms
covers-legs = legs

stat-int = INT
stat-ref = REF
stat-tech = TECH
stat-cool = COOL
stat-attr = ATTR
stat-luck = LUCK
stat-ma = MA
stat-body = BODY
stat-emp = EMP

wound-unhurt = Unhurt
wound-light = Light
wound-serious = Serious
wound-critical = Critical
wound-mortal = Mortal { $level }
wound-dead = Dead

damage-kind-kill = kill
damage-kind-bruise = bruise
damage-kind-stun = stun
save-kind-stun = stun
save-kind-death = death

band-point_blank = point blank
band-close = close
band-medium = medium
band-long = long
band-extreme = extreme
mode-single = single
mode-burst = burst
mode-auto = auto

difficulty-easy = easy
difficulty-average = average
difficulty-difficult = difficult
difficulty-very_difficult = very difficult
difficulty-nearly_impossible = nearly impossible

move-strike = strike
move-kick = kick
move-weapon = weapon
move-disarm = disarm
move-sweep = sweep
move-grapple = grapple
move-throw = throw
move-hold = hold
move-choke = choke
move-escape = escape

weapon-kind-pistol = pistol
weapon-kind-smg = SMG
weapon-kind-rifle = rifle
weapon-kind-shotgun = shotgun
weapon-kind-heavy = heavy
weapon-kind-thrown = thrown
weapon-kind-bow = bow
weapon-kind-melee = melee
reliability-very_reliable = very reliable
reliability-standard = standard
reliability-unreliable = unreliable
conceal-pocket = pocket
conceal-jacket = jacket
conceal-long_coat = long coat
conceal-not = not concealable
grip-one_hand = one hand
grip-two_hands = two hands
grip-stock = stock
mechanism-grenade_launcher = grenade launcher
mechanism-high_pressure = high-pressure grenades
mechanism-gauss = gauss
fitting-smartgun = smartgun
fitting-smartgoggles = smartgoggles
fitting-laser = laser sight
fitting-scope = scope
edge-blade = blade
edge-mono = mono edge
implant-skinweave = skinweave
implant-subdermal = subdermal

facilities-street = street
facilities-ambulance = ambulance
facilities-cryotank = cryotank
facilities-hospital = hospital
treatment-first_aid = first aid
treatment-medical_tech = medical tech

## The terms of a roll

cause-base = base
cause-accuracy = accuracy
cause-modifier = modifier
cause-luck = Luck
cause-wounds = wounds
cause-extra_actions = extra action
cause-aim = aiming
cause-called_shot = called shot
cause-burst = burst
cause-full_auto = full auto
cause-fast_draw = fast draw
cause-recoil = recoil
cause-prone = prone
cause-opening = target swept
cause-cowed = lost facedown
cause-dodged = target dodging
cause-defending = defending
cause-style = style
cause-reputation = Reputation
cause-embarrassed = last blunder
cause-facilities = facilities
cause-cyberware = cyberware
reason-armor = armor
reason-humanity = Humanity
reason-jolt = jolt
die-typed = { $dice } [{ $total }, typed]
total-only = { $total }{ $typed ->
        [yes] {" "}(die typed)
       *[no] {""}
    }
save-working = { $rolled } against { $limit }

## Gear

gear-sp = SP { $sp }
gear-ev = EV { $ev }
gear-hard = hard
gear-scaled = scaled to { $sp }
gear-wear = { $location } -{ $wear }
gear-blast = { $metres } m blast
gear-accuracy = accuracy { $accuracy }
gear-rof = ROF { $rof }
gear-range = { $metres } m
gear-rounds = { $left }/{ $shots } rounds
gear-jammed = jammed
gear-dropped = dropped
gear-sp-factor = SP ×{ $factor }
gear-through-factor = damage ×{ $factor }
layering-step = { $inner } and { $outer }: { $larger } + { $bonus } = { $sp }
layers-too-many = That would be a fourth layer on the { $location }, and three is the limit. Take one off with `/armor remove`.
layers-second-hard = That would be a second hard layer on the { $location }, and one is the limit. Take the other off with `/armor remove`.

## Reading a sheet

sheet-unpaired = "{ $text }" is not a name with a number. Write them in pairs, as in `REF 8 BODY 7` or `Handgun 6, Brawling 4`.
sheet-unknown-field = "{ $name }" is not a stat. Use INT, REF, TECH, COOL, ATTR, LUCK, MA, BODY, EMP, BTM, REP, AGE, EB, INCOME or BOOST; skills go in `skills`.
sheet-twice = { $name } is given twice. Keep one.
sheet-out-of-range = { $name } takes a whole number from { $min } to { $max }.

## Options that many commands share

opt-character = Which character; by default your active one
opt-attacker = Who attacks; by default your active character, or for a GM the NPC whose turn it is
opt-weapon = Which weapon; by default the last one used
opt-roll = The total of your real die, instead of the bot's roll
opt-defense = The total of the defender's real die (theirs or the GM's to give)
opt-modifier = A number, or modifiers by name, such as: ambush, running, -2
opt-luck = Points of Luck to spend on the roll
opt-waive = GM: do not count this as an action, and take no penalty for extra ones
opt-secret = Show it only to you, with a button to reveal it
opt-blind = Show it only to the GM
opt-flank = GM: the attack passes a human shield
opt-location = Where it hits, instead of a d10: a location or your real die
opt-sp = The SP of a target who is only numbers
opt-btm = The BTM of a target who is only numbers

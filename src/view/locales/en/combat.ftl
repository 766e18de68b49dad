## Typed dice and modifiers

typed = (typed)
typed-dice-gm-only = In this campaign only a GM may type in dice. Leave them out, and the bot rolls.
option-gm-only = Only a GM may use { $option }. Leave it out, or ask one.
defense-not-yours = The defender's die is theirs or the GM's to give. Leave it out, and the bot rolls it.
die-impossible = { $dice ->
        [1] A d10 cannot total { $total }: a 10 is rolled again and added.
       *[other] 2d10 cannot total { $total }: they start at 2, and a double 10 is rolled on and added.
    } Give the total of all that you rolled.
dice-impossible = { $dice } gives { $min } to { $max }, not { $typed }. Give what the dice showed, or leave it out.
amount-out-of-range = An amount goes from 0 to { $most }.
amount-not-alone = "{ $typed }" is not an amount. Give a number or dice alone, such as `12` or `3d6+1`.
modifier-too-much = A roll takes up to { $count } modifiers, each up to { $most } either way.
modifier-only-for-shots = Aiming and weapon fittings only count for `/shoot`. Give a number instead.
aim-too-long = Aiming counts for 0 to { $most } rounds. For a called shot, name a location, as in `aim:head`.
location-unknown = "{ $typed }" is not a location. Use head, torso, right arm, left arm, right leg or left leg, or your d10 from 1 to 10.
coverage-unknown = "{ $typed }" is not a location. Write a list such as `torso, arms`, or `all`.
range-unknown = "{ $typed }" is not a range. Use point blank, close, medium, long or extreme, or metres such as `25`.
metres-unknown = "{ $typed }" is not a distance. Give it in metres, such as `50`.

## Impossible actions

impossible-dead = { $name } is dead. A GM can try `/revive`, or overrule it with `/set what:alive value:true`.
impossible-stunned = { $name } is stunned, and out until a `/save kind:stun` passes. A GM can overrule it with `/set what:stunned value:false`.
impossible-pinned = { $name } is held fast, and can only try `/melee move:escape`. A GM can free them with `/set what:held value:false`.
impossible-no-arms = { $name } has no arm that works. A GM can change that with `/set what:limb` or `/set what:cyberlimb`.
impossible-luck = { $name } has { $left } Luck left. Spend no more than that, or ask a GM for `/luck`.
impossible-own-target = Nobody can be their own opponent. Name someone else, or use `/damage`.
impossible-jammed = { $name }'s { $weapon } is jammed { $turns ->
        [0] until their next turn
        [one] for one more turn
       *[other] for { $turns } more turns
    }. Use another weapon; a GM can clear it with `/set what:jam value:0`.
impossible-jammed-at-rest = { $name }'s { $weapon } is jammed. Outside a fight `/weapon reload` clears it, and a GM always can with `/set what:jam value:0`.
impossible-empty = { $name }'s { $weapon } is empty. Use `/weapon reload`; a GM can refill it with `/set what:ammo`.
impossible-too-few-rounds = A burst takes 3 rounds, and { $name }'s { $weapon } has { $left }. Fire a single shot, or `/weapon reload`.
impossible-not-automatic = { $weapon } is not automatic, and fires single shots only. Leave out `mode` and `rounds`.
impossible-over-rof = { $weapon } fires { $rof } rounds a turn at most. Lower `rounds`.
impossible-rounds-need-auto = A single shot is 1 round and a burst is 3. For another number use `mode:auto`.
impossible-out-of-range = That is out of range: { $weapon } reaches { $reach } m at most. Get closer, or let the GM name a band such as `range:extreme`.
impossible-one-target = Several targets take `mode:auto`, a shotgun or a blast. Otherwise shoot at one after the other.
impossible-more-targets-than-rounds = There are more targets than rounds. Name fewer, fire more, or `/weapon reload`.
impossible-called-shot = Only a single shot can be called, and no blast. Leave out `aim`, or `mode`.
impossible-aim-with-auto = Aiming does not help full auto. Leave it out, or fire a burst.
impossible-no-grapple = { $name } has no hold on { $victim }. Win a `/melee move:grapple` first; a GM can decide one with `roll` and `defense`.
impossible-not-held = { $holder } has no hold on { $name }, so there is nothing to escape from.
impossible-held = { $holder } has hold of { $name }. That takes `/melee move:escape` first, or a GM's `/set what:held value:false`.
impossible-no-shield = { $name } is holding nobody as a shield. `/shield grab` takes one.
impossible-spent-shield = { $name } is too far gone to stop a bullet. Find another shield; a GM can overrule it with `/set what:sdp`.
impossible-nothing-to-disarm = { $name } holds no weapon. A GM can give them one with `/weapon add`.
impossible-no-save = { $name }'s state calls for no such save. A GM can decide the outcome with `/set`.
impossible-not-dying = { $name } is not dying, and needs no stabilising. `/treat` helps wounds heal.
impossible-not-hurt = { $name } is not hurt, so there is nothing to treat.
impossible-not-dead = { $name } is alive. For someone who is dying, use `/stabilize`.
impossible-still-dying = { $name } is still dying. Use `/stabilize` first, or a GM's `/set what:stabilized value:true`.
impossible-treated-today = { $name } has had today's treatment from this medic. Let another try, or try again after the GM's `/calendar advance`.
impossible-own-medic = Nobody can stabilise themselves. Name someone else as `medic`; a GM can overrule it with `/set what:stabilized value:true`.
impossible-beyond-revival = { $name } has been dead too long: death state 10 is final. A GM can overrule it with `/set what:alive value:true`.
impossible-another-fight = { $name } is in a fight in another channel. Take them out of it first, with `/fight leave`.

## What happened

result-hit = hit
result-hits = { $hits } of { $rounds } hit
result-miss = miss
result-fumble = fumble
result-success = success
result-failure = failure
against = against { $difficulty }
event-attack = At { $targets }, { $band }: { $roll } against { $difficulty } · { $result }
event-helpless = { $name } cannot defend.
event-save = { $save }, { $name }: { $result }
event-save-owed = { $save } due for { $name }.
event-recoil = The gun is too much for { $name }.
event-recoil-short = Recoil: the gun needs BODY { $min }, { $short } more than the shooter has.
event-fumble = Fumble table, d10 [{ $d10 }]: { $mishap }
event-reliability = Reliability, d10 [{ $d10 }] must beat { $number }: { $result }
event-round = Round { $round } begins.
jam-jammed = jammed for { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }
jam-discharged = a round goes off, and hits nobody
jam-escaped = the gun holds up
save-name-stun = Stun save
save-name-death = Death save
save-passed = passed
save-failed = failed
test-check = { $roll }
test-evade = { $name } dives: { $roll }
test-recoil = { $name } against the recoil: { $roll }
test-stabilize = { $roll }
test-treat = { $roll }

note-died = { $name } is dead.
note-recovered = { $name } comes round.
note-picked_up = { $name } first picks the weapon up.
note-dropped = { $name }'s weapon falls. In a fight, picking it up costs an action.
note-unjammed = { $name }'s weapon works again.
note-prone = { $name } is swept: -2 to their next attack, and +2 to the sweeper's.
note-freed = { $name } is free.
note-shield_gone = { $name } has no shield any more.
note-no_ally = No ally is in the fight, so the GM decides who is hit.
note-choking = { $name } is being choked.
note-shield_in_the_way = A near miss: it hits { $name }'s shield.

mishap-nothing = a plain failure.
mishap-dropped = any weapon in hand falls. In a fight, picking it up costs an action.
mishap-discharge = the weapon may go off or strike astray.
mishap-stuck = the weapon may be jammed or stuck for a turn.
mishap-hits_self = they hit themselves.
mishap-hits_ally = they hit an ally.
mishap-stumble = a stumble.
mishap-fall = a bad fall.
mishap-made_worse = it is made worse, and the next try is 5 harder.
mishap-ruined = it is ruined.
mishap-embarrassed = a blunder, and -4 on the next EMP check.
mishap-hostile = the other side turns hostile.
mishap-suspected = they must talk their way out, at -2.
mishap-noticed = everyone notices.

## Hits

harm-damage = { $points } damage
harm-kill = { $kill } kill
harm-bruise = { $bruise } bruise
harm-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
damage-typed = { $damage } (typed)
damage-maximum = { $damage } (point blank)
damage-bonus = melee bonus { $bonus }
damage-parried = parry { $sp }
hit-cover = cover { $sp }
hit-factor = { $sp } ×{ $factor }
hit-ammo = ammunition ×{ $factor }
hit-head = head ×2
hit-btm = BTM { $btm }
hit-wear = armor -{ $wear }
hit-structure = { $points } structure
hit-through = { $damage } goes through
hit-stopped = stopped
hit-stopped-by-cover = stopped by the cover
hit-shock = a shock, but no wound
hit-wounds = wounds
hit-bruises = bruises
hit-shield = into { $name }: SP { $sp } → SDP -{ $lost }, { $left } left
hit-shield-words = { $through ->
        [yes] through
       *[no] into
    } { $name }
hits-at = { $place } ×{ $count }
hits-on = On { $name }:
hits-sdp = SDP -{ $lost }
trauma-limb_lost = limb destroyed
trauma-head_destroyed = killed outright
trauma-cyberlimb_useless = cyberlimb useless
trauma-cyberlimb_destroyed = cyberlimb destroyed
outcome-shielded = { $shield } is in the way
outcome-cyberlimb = cyberlimb damaged
outcome-unhurt = no harm done

## Wounds and conditions

wound-mortal-any = Mortal
# Four letters and a space for each level.
track-heading = Lght Srs  Crit M0   M1
track-heading-mortal = M2   M3   M4   M5   M6
track-legend = X kill, o bruise
condition-stunned = stunned
condition-dying = dying
condition-stabilized = stabilised
condition-owes-save = owes a save
condition-prone = prone
condition-jammed = jammed
condition-dodging = dodging
condition-parrying = parrying
condition-cover = in cover
condition-cover-sp = in cover (SP { $sp })
condition-cowed = cowed by { $name }
condition-opening = has an opening on { $name }
condition-embarrassed = embarrassed
condition-holding = { $hold ->
        [shield] behind
        [pinned] holding
        [choked] choking
       *[grabbed] grappling
    } { $name }
condition-held = { $hold ->
        [shield] a shield for
        [pinned] held by
        [choked] choked by
       *[grabbed] grappled by
    } { $name }
limb-lost = { $location } lost
limb-cyber = cyber { $location }{ $works ->
        [yes] {""}
       *[no] {" "}useless
    }
limb-structure = (structure -{ $lost })

## Shooting

cmd-shoot = Shoot: the roll, locations, armor, wounds and saves in one go
    .target = Whom; several with commas, or as Ganger 1-3
    .range = A band or metres; by default the distance, or the last one typed between the two, or close
    .mode = A single shot, a burst of three, or full auto
    .rounds = How many on full auto; by default the weapon's ROF
    .aim = A location for a called shot, or 1 to 3 rounds spent aiming; or both, as: head, 2
    .grip = How the gun is held, for recoil
    .damage = Your real damage roll or other dice: one value for every hit, or a list
    .location = Where it hits, instead of a d10: one location or real die for every hit, or a list
    .base = REF + skill of an attacker who is only numbers
    .at = For a blast: a place on the line to aim at, in metres
    .attacker = Who shoots; several with commas, or a squad. By default your character
stand-in-attacker = Shooter
stand-in-target = Target
button-again = Again
button-reload = Reload
button-card = Card
shoot-example = Say whom or what to shoot at: `/shoot target:Ganger 1`. It works on bare numbers too: `/shoot weapon:Uzi base:14 sp:14 btm:2`.
shoot-no-attacker = Say who shoots: name an `attacker`, make a character with `/character create`, or give REF + skill as `base`, as in `/shoot weapon:Uzi base:14 sp:14 btm:2`.
target-and-numbers = `sp` and `btm` stand in for a target. Give them or `target`, not both.
attacker-and-base = `base` stands in for an attacker. Give it or `attacker`, not both.
weapon-not-ranged = { $weapon } cannot shoot. Use it with `/melee`.
shot-mode = { $mode }, { $rounds } rounds
shot-pattern = pattern { $metres } m wide
attack-fumbles = { $name } fumbles
attack-misses = { $name } misses { $target }
attack-hits-several = { $name } hits { $hit } of { $targets } targets
real-dice-title = { $name } lands { $hits ->
        [one] a hit
       *[other] { $hits } hits
    }: now for the damage
real-dice-ask = Roll a d10 for the location and { $dice } for the damage{ $hits ->
        [one] {""}
       *[other] {" "}of each
    }, or let the bot. Nothing is saved until then.
real-dice-changed = Things have changed since this was rolled, so it lands otherwise than announced. Dice for hits that did not land are not used.
button-enter-dice = Enter my dice
button-roll-for-me = Roll for me
real-dice-form = Your dice
real-dice-locations = Locations
real-dice-locations-hint = A d10 or a name for each hit: 3, 7, head. Empty is rolled.
real-dice-damage = Damage
real-dice-damage-hint = The total of the dice for each hit: 11, 8, 14. Empty is rolled.

cmd-suppress = Fill a zone with automatic fire; whoever is in it has to dive
    .rounds = How many rounds go into the zone
    .width = The zone's width in metres, 2 at least
    .targets = Who is in the zone, with commas
    .roll = The total of the real die of those in the zone (theirs or the GM's to give)
    .damage = Your real damage roll or other dice: one value for every hit, or a list
    .at = Where on the line the zone begins, in metres. It runs up from there
suppress-bare = Suppressive fire: save number { $number }
suppress-zone = { $rounds } rounds over { $width } m{ $widened ->
        [yes] {" "}(the narrowest zone)
       *[no] {""}
    }: roll REF + Athletics against { $number }, or take 1d6 rounds.

cmd-recoil = The minimum BODY for a gun (Blackhand's Street Weapons)
    .weapon = A gun from the catalogue
    .damage = Or its damage, such as 6d6
    .kind = What kind of gun it is
    .grip = How it is held; by default as is usual for its kind
    .rof = Its rate of fire; above 3 is automatic
    .body = The shooter's BODY, to see what it does to them
    .mode = How an automatic is fired; by default on full auto
    .mechanism = For a grenade launcher or a gauss weapon
    .caliber = A launcher's bore, such as 40 mm
recoil-example = Name a gun or describe one: `/recoil weapon:Armalite 44 body:5`, or `/recoil damage:6d6 grip:one_hand`.
recoil-no-gun = Only guns have recoil. Name a pistol, SMG, rifle, shotgun or heavy weapon.
recoil-needs-bore = A launcher's recoil goes by its bore. Add it, as in `caliber:40 mm`.
recoil-title = Minimum BODY { $min }
recoil-working = { $base } / { $divisor } × { $grip } { $grip_factor } × { $mode } { $rate } × special { $special } = { $product }
recoil-stated = The weapon's data states it.
recoil-fine = It is no trouble for this shooter.
recoil-short = { $short } short: { $penalty } to hit, ROF { $rounds } at most, and BODY + Strength Feat against { $difficulty } or { $short } damage to the arm.
recoil-is-off = `/shoot` ignores recoil until a GM uses `/rules set setting:recoil value:on`.

## Close combat

cmd-melee = Attack in close combat: with a weapon, brawling or a martial art
    .target = Whom
    .move = What to do; by default use a melee weapon, or else strike
    .skill = Another skill than the weapon's or your best
    .damage = Your real damage dice alone, before BODY and martial art
    .aim = A location for a called blow, at -4
    .attacker = Who attacks; several with commas, or a squad. By default your character
weapon-not-melee = { $weapon } is not a melee weapon. Use it with `/shoot`, or try `move:strike`.
move-is-unarmed = A { $action } takes no weapon. Leave out `weapon`, or use `move:weapon`.
skill-not-for-melee = { $skill } is no skill for close combat. Use Brawling, Melee, Fencing or a martial art.
melee-won = { $name } { $action ->
        [kick] kicks
        [disarm] disarms
        [sweep] sweeps
        [grapple] grapples
        [throw] throws
        [hold] pins
        [choke] chokes
        [crush] crushes
        [escape] breaks free of
       *[other] hits
    } { $target }
melee-lost = { $name } { $action ->
        [disarm] fails to disarm
        [sweep] fails to sweep
        [grapple] fails to grapple
        [throw] fails to throw
        [hold] fails to pin
        [choke] fails to choke
        [crush] fails to crush
        [escape] fails to break free of
       *[other] misses
    } { $target }
button-throw = Throw
button-hold = Hold
button-choke = Choke

cmd-defend = Declare a dodge or a parry against close combat
    .stance = Dodge, parry, or neither any more
    .sp = What the parrying object takes off a hit; by default 10 with a melee weapon, else 0
defence-dodge = dodge
defence-parry = parry
defence-none = none
defend-dodges = { $name } dodges
defend-parries = { $name } parries
defend-stops = { $name } stops defending
defend-dodge-effect = Attackers in close combat take -2.
defend-parry-effect = The parry takes the first { $sp } of each blow, and a style's block adds to the defence.
defend-cost = Their own actions take -3, until { $in_fight ->
        [yes] the round ends.
       *[no] `/defend stance:none`.
    }

## Damage and saves

cmd-damage = One hit through shield, cover, armor and BTM
    .amount = A number or dice, such as 17 or 3d6
    .target = Whom, by default your character; several with commas
    .kind = Kill, bruise or stun damage
    .ammo = Special ammunition or an edge
    .blast = A blast: against torso armor, and taking no limb off
    .past_armor = Pass armor, cover and shields, as a fall or a poison does
damage-example = Say whom it hits: `/damage amount:3d6 target:Nelly`. It works on bare numbers too: `/damage amount:17 sp:14 btm:2`.
damage-title = A hit on { $target }: { $outcome }
damage-title-several = A hit on { $count } characters

cmd-save = Make a stun or death save
    .kind = Which save
    .character = Who; several with commas, or party. By default your active one
    .modifier = Such as -2 or poison -2; a plus makes the save easier
save-made-already = { $name } owes no such save any more. For a new one, use `/save`.
save-once-a-turn = { $name } gets one try to come round at the start of each turn. A GM can roll another.
save-title = { $name } { $kind ->
        [death] { $passed ->
            [yes] hangs on to life
           *[no] dies
        }
       *[stun] { $passed ->
            [yes] is still in it
           *[no] is out, stunned
        }
    }
saves-title = { $failed ->
        [0] All { $count } pass
        [one] 1 of { $count } fails
       *[other] { $failed } of { $count } fail
    } the { $kind ->
        [death] death
       *[stun] stun
    } save

## Human shields

cmd-shield = Human shields
cmd-shield-grab = Take someone as a human shield; the unwilling take a won grapple
    .shield = Whom
cmd-shield-hold = Roll to keep a shield for another turn; in a fight this happens by itself
cmd-shield-drop = Let go of your shield, or of whomever you hold
cmd-shield-calc = Work out a human shield from bare numbers
    .body = The shield's BODY
    .btm = Their BTM, if not the table's
    .armor = The SP of their torso armor
    .damage = A hit to try against it
opt-holder = Who holds the shield; by default your active character
shield-grabbed = { $held ->
        [yes] { $name } takes { $shield } as a shield
       *[no] { $name } fails to grab { $shield }
    }
shield-kept = { $held ->
        [yes] { $name } keeps hold of { $shield }
       *[no] { $shield } breaks free of { $name }
    }
shield-dropped = { $name } lets go of { $shield }
shield-state = As a shield, { $name }: { $state }
shield-numbers = SP { $sp }, SDP { $sdp } of { $full }
shield-whole = whole
shield-holed = holed, but holding
shield-failing = falling apart
shield-spent = shot to pieces
shield-calc-title = Shield: SP { $sp }, SDP { $sdp } of { $full }
shield-calc-sp = SP, from BTM { $btm } and armor { $armor } · { $working }
shield-calc-sdp = SDP · 4 × BODY { $body } = { $full }
shield-calc-hit = A hit of { $damage } against SP { $sp } takes { $lost } SDP and leaves { $left }. { $through ->
        [0] The holder is unhurt.
       *[other] { $through } reaches the holder.
    }

## The live panel

metres = { $metres } m
panel-place = { $spread ->
        [yes] { $from }–{ $to } m
       *[no] { $from } m
    }
panel-more = And { $count } more, who come later.
panel-zone = ⚠️ { $name }'s fire covers { $from }–{ $to } m: save against { $number }
panel-owes = { $name } owes a save
panel-in-hand = { $name } has in hand: { $ways }
panel-no-threat = Nobody is left to fight
panel-next = Next: { $way } → { $target }
panel-unarmed = unarmed: { $action }
panel-roll = { $dice }{ $bonus } against { $difficulty }
panel-opposed = { $dice }{ $bonus } against their defence
panel-chance = { $chance } to hit
panel-catches = also catches { $names }!
panel-steps-up = a step away
panel-cannot = { $why ->
        [empty] reload first
        [out] out of ammunition
        [jammed] jammed
        [far] too far
       *[other] not possible now
    }
panel-actions = { $count ->
        [one] 1 action
       *[other] { $count } actions
    } so far
panel-pace = { $step } m of free movement left
panel-move = { $runs ->
        [yes] Run
       *[no] Step
    } to { $to } m
panel-from = { $metres } m from { $name }
panel-stale = That panel was out of date, so nothing was done. This is the present one.
panel-fight-over = That fight is over. A GM begins another with `/fight start`.
panel-not-your-turn = It is { $name }'s turn. The panel calls you when yours comes. To act out of turn, agree it with the GM and type the command.
press-out-of-turn = It is not { $name }'s turn. To act out of turn, agree it with the GM and type the command.
page-turn = Back
page-move = Move
page-more = More…
button-fire = Fire
button-fight = Go in
button-weapon = Weapon…
button-aim = Aim
button-dodge = Dodge
button-parry = Parry
button-map = Map
button-posture = { $posture ->
        [prone] Drop prone
       *[standing] Stand up
    }
button-stabilize = Stabilise { $name }
button-end-turn = End turn
button-end-turn-anyway = End the turn anyway
button-end-fight = End fight
button-leave-other-fight = Take { $name } out of it
menu-weapon = Attack with…
menu-move = Move to…
menu-shoot = Shoot ({ $mode }) at…
menu-melee = Close combat with…
attack-whom = Whom does { $name } attack?
attack-nobody = Nobody is left to attack. A GM can bring in more with `/fight join`, or use `/fight end`.
panel-where-to = Where does { $name } go?
place-by-shield = { $name } holds { $shield }, who stands at { $at } m. Use `at:{ $at }`, or ask a GM.
event-attack-place = At { $at } m, { $band }: { $roll } against { $difficulty } · { $result }
menu-cover = Take cover behind…
menu-reserves = Bring in…
tracker-dies = { $name } dies
tracker-between-turns = Before the next turn
save-first = Nothing has changed yet. Roll it now, or end the turn and roll it later.
aim-title = { $name } takes aim
aim-effect = +{ $bonus } to the next shot that is not on full auto. Moving ends it.

## Results on a phone

gist-attack = { $what }, { $band }: { $roll } against { $difficulty }
gist-save = { $kind ->
        [death] death save
       *[stun] stun save
    } { $passed ->
        [yes] passed
       *[no] failed
    }
gist-dead = dead
headline-with = { $with ->
        [burst] burst
        [blast] blast
        [blow] blow
       *[shot] shot
    }
headline-kills = { $name } kills { $target }
headline-drops = { $name } drops { $target }: { $outcome }
headline-hits = { $name } { $wounds ->
        [yes] wounds
       *[no] hits
    } { $target }: { $outcome }
headline-armor = { $target }'s armor stops { $name }'s { headline-with }
headline-cover = { $target }'s cover stops { $name }'s { headline-with }
headline-shielded = { $shield }{ $dead ->
        [yes] , dead,
       *[no] {""}
    } takes { $name }'s { headline-with } for { $target }
headline-blast = { $name }'s blast catches { $count ->
        [0] nobody
       *[other] { $count } people
    }
headline-volley = { $names }: { $count ->
        [0] no attack this turn
        [one] { $hits } of 1 attack lands
       *[other] { $hits } of { $count } attacks land
    }
headline-suppresses = { $name } lays down fire{ $hits ->
        [0] {""}
        [one] , and one round hits
       *[other] , and { $hits } rounds hit
    }: save number { $number }
headline-down = { $names } { $count ->
        [one] is
       *[other] are
    } down
headline-many-down = { $count } are down
and-others = { $name } and { $count } others

## Positions

cmd-move = Step or run along the fight's line, drop prone or stand up
    .to = A place in metres, or someone to go towards
    .by = Or a number of metres; negative goes down the line
    .run = Run towards someone, as an action, instead of a free step
    .character = Who, by default your character; several with commas, or a squad
    .posture = Drop prone, or stand up
cmd-fight-place = Put characters on the fight's line
    .character = Who; several with commas, party, enemies or a squad
    .at = Where, in metres
opt-at = Aim at this place on the line, in metres
posture-prone = prone
posture-standing = standing
drift-short = short
drift-aside = aside
drift-long = long
move-example = Say where to: `/move to:12`, `/move to:Ganger 1 run:true`, `/move by:-5` or `/move posture:prone`.
move-to-and-by = Give `to` or `by`, not both.
move-out-of-turn = { $name } moves on their own turn. Until then they can only drop prone; a GM can use `/fight place`.
move-title = { $name } { $ran ->
        [yes] runs
       *[no] moves
    } to { $to } m
move-title-several = { $count } move together
move-run-cost = A run is an action, so what follows in this round takes -3.
place-title = { $names } { $count ->
        [one] stands
       *[other] stand
    } at { $at } m
place-already = { $name } is placed already. Use `/move` on their turn, or ask a GM.
cover-by-kind = Only a GM sets a cover's numbers. Name a kind of cover, as in `/cover behind:Car door`.
map-title = Who stands where
map-round = Round { $round }
event-moved = { $name } { $ran ->
        [yes] runs
       *[no] moves
    } from { $from } m to { $to } m.
event-scattered = It lands { $metres } m { $drift } (direction { $direction }).
event-blast = The blast covers { $from }–{ $to } m.
event-blast-wide = That is too far off the line to reach anyone.
event-blast-unplaced = { $near ->
        [yes] That is still within
       *[no] That is beyond
    } its { $radius } m.
suppress-stretch = It covers { $from }–{ $to } m until the shooter's next turn.
note-down = { $name } drops prone
note-up = { $name } stands up
note-left_cover = { $name } has left cover.
note-reloaded = { $name } reloads
note-idle = { $name } cannot join in.
condition-swept = swept
condition-aiming = aiming +{ $rounds }
cause-swept = swept
impossible-not-placed = { $name } has no place on this fight's line. Give them one with `/fight place`.
impossible-off-the-line = The line ends { $most } m out, either way. Pick a nearer place.
impossible-no-way-to-go = That would leave { $name } where they are. Pick another place, or add `run:true` if their step is used up.
impossible-too-far = That is too far. { $name } has { $step } m left in this round{ $runs ->
        [yes] , or { $run } m at a run
       *[no] {""}
    }: anywhere from { $from } m to { $to } m would work.
impossible-out-of-reach = { $target } is { $distance } m away. { $name } reaches { $reach } m and can step { $step } m now. Run closer with `/move run:true` on their turn, or shoot.
impossible-same-posture = { $name } is { $posture } already.
impossible-no-blast = `at` aims a blast at a place, and { $weapon } has none. Name a `target` instead.
impossible-aim-takes-turn = Aiming takes a whole round, and { $name } has acted in this one. Aim in the next.
impossible-aimed-enough = { $name } has aimed for { $most } rounds, and more does not help. Take the shot.

## Squads and scenes

cmd-fight-squad = Make NPCs a squad, with one initiative and one turn
    .characters = Who; several with commas, or as Ganger 1-5
    .name = What to call it; none breaks it up
cmd-fight-prepare = Save a scene before the game, to start it with one press
    .name = What to call it
    .npcs = Such as: 4 Ganger, Booster at 40 behind Car door. Or none, to drop the scene
    .distance = How far off those without a place of their own stand, in metres
cmd-npc-list = Your NPCs and prepared scenes, in private
cmd-npc-clear = Remove the dead NPCs
group-party = party
group-enemies = enemies
group-all = all
group-empty = "{ $typed }" stands for nobody here at the moment. Name someone instead.
melee-one-target = One attacker fights one target at a time. Name one, or several attackers.
odds-one-attacker = Odds are for one attacker at a time. Name one, or try `/odds fight`.
squad-title = { $name } is a squad of { $count }
squad-dissolved = { $count ->
        [one] One acts
       *[other] { $count } act
    } alone again
squad-of-npcs = { $name } is a player's character, and keeps their own turn. Name NPCs only.
fight-who-else = The party is in. Who else?
fight-who-else-hint = The players see only those whom you pick here.
fight-left-elsewhere = { $names } { $count ->
        [one] leaves
       *[other] leave
    } the fight in the other channel
prepare-title = { $name } is ready
prepare-hint = The players know nothing of it. Start it here, from `/npc list`, or with `/fight start scene:`.
prepare-dropped = { $name } is dropped
prepare-example = List the NPCs, as in `npcs:4 Ganger, Booster at 40 behind Car door`.
button-start-scene = Start: { $name }
button-clear-dead = Remove the dead
unknown-scene = No scene is called "{ $typed }". `/npc list` shows those that are prepared.
limit-prepared = A campaign holds { $most } prepared scenes at most. Start one, or drop it with `/fight prepare npcs:none`.
roster-title = { $count ->
        [0] You have no NPCs
        [one] You have one NPC
       *[other] You have { $count } NPCs
    }
roster-empty = Make some with `/npc spawn`, or a whole scene with `/fight prepare`.
roster-hidden = hidden
roster-fighting = fighting in { $channel }
roster-scene = Scene: { $name }
roster-cleared = { $count ->
        [one] One dead NPC is
       *[other] { $count } dead NPCs are
    } removed
roster-no-dead = No NPC is dead, other than as someone's shield. `/character delete` removes the living.

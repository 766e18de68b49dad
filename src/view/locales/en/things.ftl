## Objects and vehicles

help-page-machines = Objects, vehicles and the Net
help-machines =
    The GM puts doors, walls, cameras and turrets into a fight with `/object add`, and cars with `/vehicle add`. They are shot like anyone else, and `/cover` gets behind one.

    `/vehicle board` seats you. On your turn the panel offers what you can do at the wheel, and all vehicles move as the round ends.

    A netrunner gets a deck with `/net deck` and programs with `/net load`. The GM rolls up a fort with `/net fort cpus:2`. After `/net jack_in`, a menu has every action, and the bot plays the system.

cmd-object = Doors, walls, cameras, drones and turrets
cmd-object-add = Put an object into this fight, or the next
    .kind = What it is, such as Steel door or Turret
    .name = What to call it; by default its kind
    .sp = Its SP, instead of its kind's
    .sdp = Its SDP, instead of its kind's
    .at = Where it stands, in metres
cmd-object-set = Change an object
    .name = Which object
    .sp = Its SP
    .at = Where it stands, in metres
cmd-object-open = Open or shut a door within 2 m, which is free
    .name = Which door
    .shut = Shut it instead
cmd-object-show = Look at an object, or list them all
    .name = Which object
cmd-object-remove = Remove objects
    .name = Which; several with commas
opt-door = Whether a door is open, shut or locked
opt-sdp = The SDP that it has left; 0 destroys it
opt-remote = GM: a netrunner can locate it and take it over

cmd-vehicle = Cars, bikes and aircraft: owning, driving and ramming
cmd-vehicle-add = Add a vehicle for free; /gear buy sells them
    .kind = What it is, such as Sedan or Motorcycle
    .name = What to call it; by default its kind
    .owner = On whose sheet it goes; by default yours, or for a GM nobody's
    .at = GM: where it is, in metres
    .speed = GM: its speed in mph; negative heads down the line
cmd-vehicle-board = Get into a vehicle, or take its wheel
    .vehicle = Which vehicle
    .character = Who, by default your character; several with commas, or a squad
    .seat = By default the driver's, if it is free
cmd-vehicle-leave = Get out of a vehicle
cmd-vehicle-drive = Gain speed, brake or make a manoeuvre
    .speed = The new speed in mph
    .manoeuvre = Most take an action and a control roll
cmd-vehicle-ram = Ram a vehicle, a person or an object
    .target = Whom or what
    .damage = What the crash's real dice showed, before weight
cmd-vehicle-show = Look at a vehicle, or list them all
    .name = Which vehicle
cmd-vehicle-repair = Have a vehicle repaired, at its owner's cost
    .name = Which vehicle
cmd-vehicle-set = Change a vehicle
    .name = Which vehicle
    .sp = Its SP
    .at = Where it is, in metres
    .speed = Its speed in mph; negative heads down the line
    .safe_speed = What is safe on this road, instead of 50 mph
    .owner = Whose it is from now on
cmd-vehicle-remove = Remove vehicles
    .name = Which; several with commas

object-door = door
object-wall = wall
object-camera = camera
object-speaker = speaker
object-drone = drone
object-turret = turret
object-vehicle = vehicle
object-cover = cover
door-open = open
door-shut = shut
door-locked = locked
seat-driver = driver
seat-passenger = passenger
manoeuvre-swerve = Swerve
manoeuvre-tight_turn = Tight turn
manoeuvre-stunt = Stunt
manoeuvre-emergency_stop = Emergency stop
manoeuvre-bootlegger = Bootlegger turn
manoeuvre-landing = Landing
manoeuvre-turn_about = Turn about
manoeuvre-follow = Follow the quarry
cause-size = size
cause-immobile = immobile
cause-moving_vehicle = from a moving vehicle
cause-closing_speed = closing speed
cause-handling = handling
cause-speeding = speed
catalog-section-vehicles = vehicles
unknown-object = No kind of object is called "{ $typed }". Pick one from the list.
unknown-vehicle = No kind of vehicle is called "{ $typed }". `/catalog show section:vehicles` lists them.
limit-things = A fight holds { $most } objects and vehicles at most. Remove one with `/object remove`.
money-for-repair = repair of { $item }
guess-like = { $item }: what the file leaves out is as for { $like }.
rig-structure = SP { $sp }, SDP { $sdp }
rig-vehicle = top { $top } mph, gains { $gain }, brakes { $brake }, handling { $handling }, seats { $seats }
odds-thing-outcome = { $target }: { $hit } hit, { $damaged } damaged, { $destroyed } destroyed

thing-title = { $name }
thing-added = Added: { $name }
thing-changed = Changed: { $name }
thing-removed = Removed: { $names }
thing-repaired = { $name } is repaired, for { $bill }
thing-list = There are { $count }
thing-door = { $name } is { $state }
thing-whole = undamaged
thing-damaged = damaged
thing-failing = badly damaged
thing-destroyed = destroyed
thing-sdp = { $left } of { $full } SDP
thing-speed = { $mph } mph { $backwards ->
        [yes] ←
       *[no] →
    }
thing-height = { $metres } m up
thing-remote = a remote
thing-driver = { $name } (driving)
thing-aboard = Aboard: { $names }
thing-owner = It belongs to { $name }.
thing-waits = It will be in the next fight.
thing-is-a-person = { $name } is a person. `/character` has the commands for people.
thing-takes-no-orders = { $name } can take no orders, so it is no remote. Leave `remote` out.
thing-set-example = That changes nothing. Say what is to be different, as in `sdp:10` or `at:20`.
cover-behind = { $names } { $count ->
        [one] is
       *[other] are
    } behind { $object }
condition-behind = behind { $name }
condition-aboard = { $drives ->
        [yes] driving
       *[no] in
    } { $name }
headline-destroys = { $name } destroys { $target }
hit-damages = damages it
event-inert = { $name }: against { $difficulty }
note-destroyed = { $name } is destroyed.
note-in_the_way = { $name } is in the way.
note-turned_about = { $name } turns about.
note-landed = { $name } lands.
note-driverless = Nobody is driving { $name }.
note-escaped = **{ $name } gets away.**
test-control = { $name }, control: { $roll }
motion-absorbed = { $name } loses { $lost } SDP.
motion-absorbed-words = { $name } is damaged too.
motion-stops = { $name } stops.
motion-speed = { $name } now does { $mph } mph.
motion-drove = { $name } goes from { $from } m to { $to } m.
motion-wobbles = { $name } wobbles, and holds its course (d6: { $d6 }).
motion-skids = { $name } { $flies ->
        [yes] drops
       *[no] slides
    } { $metres } m (d6: { $d6 }).
motion-ground = the ground
motion-crash = { $name } hits { $into } at { $mph } mph: { $dice }, times the other's weight
motion-rollover = { $name } rolls over: { $dice }
motion-challenged = { $name } has to follow, at { $difficulty }, or brake.

menu-drive = Drive { $name }…
button-door = { $shut ->
        [yes] Shut
       *[no] Open
    } { $name }
button-board = Get into { $name }
button-take-wheel = Take the wheel
button-get-out = Get out
choice-is-gone = Things have moved on since that was offered. Use the newest message.
drive-gap = { $gap } m from { $name }, and { $then } m after this round's move
drive-barrier = ⚠️ At this speed it runs into { $name }.
drive-challenge = Follow the quarry's move, at { $difficulty }, or brake fully.
drive-opposed = { $bonus } against theirs
drive-speed = { $faster ->
        [yes] Gain
       *[no] Brake
    } to { $mph } mph · { $metres } m a round
drive-ram = Ram { $name }
drive-override = Win the wheel back
drive-title = { $name } takes { $vehicle } to { $mph } mph: { $metres } m a round
drive-turns = { $name } turns { $vehicle } about
drive-manoeuvre = { $what }: { $name } { $success ->
        [yes] pulls it off
       *[no] loses control of { $vehicle }
    }
drive-overrides = { $name } { $success ->
        [yes] wins
       *[no] fails to win
    } { $vehicle } back
drive-rams = { $name } { $hit ->
        [yes] rams
       *[no] fails to ram
    } { $target }
drive-example = Say what to do, as in `/vehicle drive speed:60` or `/vehicle drive manoeuvre:swerve`.
seat-drives = { $names } takes the wheel of { $vehicle }
seat-boards = { $names } { $count ->
        [one] gets
       *[other] get
    } into { $vehicle }
seat-leaves = { $names } { $count ->
        [one] gets
       *[other] get
    } out of { $vehicle }
vehicle-is-an-object = { $name } is no vehicle. `/object` has the commands for it.
vehicle-over-top = Its top speed is { $top } mph. Give that or less.
vehicle-gm-places = Only a GM gives a vehicle a place or a speed. Leave those out, and get in with `/vehicle board`.
vehicle-is-whole = { $name } needs no repair.
vehicle-needs-no-stash = A vehicle weighs nothing on a sheet, and stays where it is parked.
impossible-barred = { $barrier } is in { $name }'s way. Open it or destroy it first.
impossible-speed = In one turn { $name } can get to between { $least } and { $most } mph.
hindrance-is_thing = { $name } is no person, so that does not apply. `/object` and `/vehicle` have the commands for it.
hindrance-destroyed = { $name } is destroyed. A GM can give it `sdp` again with `/object set`.
hindrance-fixed = { $name } does not move by itself. A GM places it with `/fight place`.
hindrance-aboard = { $name } is in a vehicle. Get out first, with `/vehicle leave`.
hindrance-not_aboard = { $name } is in no vehicle. `/vehicle board` gets into one.
hindrance-not_driving = { $name } is not at a wheel. Take one with `/vehicle board seat:driver`.
hindrance-no_seat = { $name } has no seat left. Someone has to get out first.
hindrance-wheel_taken = Someone is driving { $name }. Use `seat:passenger`, or have them move over.
hindrance-too_fast = { $name } is too fast for that. It has to brake first; getting in or out takes 10 mph or less.
hindrance-airborne = { $name } is in the air. It has to land first.
hindrance-grounded = { $name } is on the ground already.
hindrance-too_far = { $name } is more than 2 m away. Get closer with `/move`.
hindrance-steered = { $name } has gained or braked in this round already. An emergency stop still slows it.
hindrance-no_turn = { $name } turns about at 20 mph or less. Brake, or try a bootlegger turn.
hindrance-standing = { $name } is standing still. Gain speed first, with `/vehicle drive speed:10`.
hindrance-nothing_to_follow = { $name } has no manoeuvre to follow. That comes when the quarry makes one.
hindrance-must_follow = { $name } first has to follow the quarry, with `manoeuvre:follow`, or brake fully.
hindrance-no_ram = { $name } is out of reach for a ram. It has to be within 2 m, or ahead and within a round at the closing speed.
hindrance-overridden = A netrunner controls { $name }. Its driver can try to win it back with `/vehicle drive`.
hindrance-locked = { $name } is locked. A GM unlocks it with `/object open`, and so can a netrunner or a gun.
hindrance-no_door = { $name } is no door, so it neither opens nor shuts.
hindrance-in_use = { $name } is in a fight, or has someone aboard. Wait until it is parked and empty.

topic-objects = Objects
explain-objects-book =
    • There is no hit location. Damage less SP comes off SDP, and at 0 the thing is destroyed.
explain-objects-ours =
    • Attacks add its size, and +4 unless it is a drone or a moving vehicle. A blow has to reach 10.
    • As cover it gives its SP, and takes each hit too. Of several covers the best counts.
    • A placed wall or shut door stops moves and blows, and covers whoever is on its other side.
    • An armed object has initiative d10 + 5, and attacks with d10 + 10. A drone moves 20 m.
topic-vehicles = Vehicles and chases
explain-vehicles-book =
    • A control roll is REF + skill + die + handling, against 15, 20 or 25, and takes -2, -4 or -6 at two, three or four times the safe speed.
    • A failure rolls a d6: on 3 or 4 the vehicle slides, and on 5 or 6 it rolls over for 5d6.
    • A crash is a d6 for each 20 mph, times a weight. Occupants take half.
explain-vehicles-ours =
    • A driver gains or brakes once a round, free. All vehicles move as the round ends, 4 m for each 3 mph.
    • A ram is an opposed control roll. Each party takes the dice of the closing speed times the other's weight.
    • A hand weapon takes -3 from a moving vehicle, and the driver's -6. A closed vehicle is cover.
    • After a swerve, a tight turn or a stunt, pursuers roll the same or brake fully. A gap of over 400 m is an escape.

headline-unharmed = { $name } hits { $target }, and does it no harm
tracker-vehicles-move = The vehicles move

panel-barrier = { $name } is in the way

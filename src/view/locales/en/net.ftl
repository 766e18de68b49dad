## The Net

cmd-net = Netrunning: decks, programs, data forts and remotes
cmd-net-deck = Get a cyberdeck for free, change it, or see what is in it
    .kind = A deck, or something to add to it; a first deck is standard
    .speed = Its speed, which is added to initiative
    .wall = Its data wall
    .memory = Its memory units
    .repair = GM: mend a deck that was flatlined
cmd-net-load = Load programs into a deck, for free; /gear buy sells them
    .programs = Which, with commas
    .remove = Unload them instead, and keep them for later
cmd-net-fort = Write a data fort, roll one up, or look at one
    .text = The fort, with ; between its statements. With no option at all, a form opens
    .cpus = Roll one up, with this many CPUs
    .name = What the fort is called
    .remove = Remove the fort of that name
cmd-net-jack_in = Begin a run
    .fort = Which fort, if there are several; none for remotes alone
cmd-net-go = Cross an open link
    .room = The room, or the link's number
cmd-net-run = Run a program
    .program = Which of the loaded ones
    .target = A link's number or its room, ICE, a file or a remote
    .damage = What the program's real dice showed
cmd-net-file = Copy, read, edit or erase a file in the room
    .name = Which file, if there are several
    .action = By default it is copied
cmd-net-locate = Find the remotes within 400 m
cmd-net-order = Give an order to a remote that you control
    .remote = Which remote, if there are several
opt-order = For a remote: open, shut, lock, a target, a speed or a manoeuvre
cmd-net-link = Go through a long-distance link, to be harder to trace
    .security = GM: what a d10 has to reach, instead of 2
    .trace = GM: its trace value, instead of 2
cmd-net-wait = Let a net turn pass
cmd-net-jack_out = End a run, or pull a runner's plug
    .unplug = The runner whose plug you pull
cmd-net-show = The map of a run so far; a GM sees the whole fort
    .character = Whose run
cmd-net-system = Step in for the system
    .character = Whose run, if there are several
    .paused = Keep the bot from playing the system, or let it again
    .alarm = Raise the alarm, or call it off
    .ice = Have this program attack now
    .dump = Throw the runner out
    .damage = What the program's real dice showed
setting-net_turns = net_turns
    .about = how many net turns a netrunner plays in one turn of a fight
net_turns-3 = three
net_turns-1 = one

program-class-intrusion = intrusion
program-class-decryption = decryption
program-class-detection = detection
program-class-stealth = stealth
program-class-protection = protection
program-class-anti_ic = anti-IC
program-class-anti_system = anti-system
program-class-anti_personnel = anti-personnel
program-class-controller = controller
program-class-utility = utility
payload-scan = names ICE nearby
payload-trace = traces
payload-trace_and_dump = traces and dumps
payload-flatline = kills a CPU or deck
payload-wipe = erases all
payload-virus = erases bit by bit
payload-crash_deck = crashes a deck
payload-crash_cpu = crashes a CPU
payload-damage = damage
payload-brainwipe = INT loss
payload-stun = stuns
payload-glue = holds fast
payload-trap = no jacking out
payload-knockout = knocks out
link-open = open
link-gate = gate
link-wall = wall
file-action-read = Read
file-action-copy = Copy
file-action-edit = Edit
file-action-erase = Erase
cause-deck_speed = deck speed
cause-no_plugs = no plugs
cause-gate = gate
cause-wall = wall
cause-lock = lock
cause-system = system
cause-watched = on camera
cause-distracted = distracted
cause-crashed = deck crashed
until-others-turn = { $name }'s next turn
condition-controlled = controlled by { $name }
condition-jacked-in = jacked in
catalog-section-net = decks and programs
unknown-deck = No deck is called "{ $typed }". `/catalog show section:net` lists them.
unknown-program = No program is called "{ $typed }". `/catalog show section:net` lists them.
unknown-loaded_program = No loaded program is called "{ $typed }". `/net deck` shows what is loaded.
unknown-fort = No fort is called "{ $typed }". A GM makes one with `/net fort`.
unknown-net_target = Nothing of the kind is called "{ $typed }" here. `/net show` has what there is.
limit-forts = A campaign holds { $most } forts at most. Remove one with `/net fort remove:true`.
guess-utility = { $item }: its class is not stated, so it takes memory and the GM says what it does.
roster-fort = 🏰 { $name }
rig-mu = { $mu } MU
rig-speed = speed { $speed }
rig-wall = data wall { $wall }
rig-reflexes = REF { $change } in the Net
rig-immune = immune to anti-personnel programs
rig-disabled = flatlined
rig-strength = strength { $strength }
deck-title = { $name }'s { $deck }: { $used } of { $memory } MU
deck-spare = Not loaded: { $names }
deck-empty = Load programs with `/net load programs:Codecracker, Hammer, Invisibility, Shield`.

fort-title = Data fort: { $name }
fort-hint = Players know its name, and see a room once they are in it. To change it, paste this into `/net fort`.
fort-legend = Blue links are open, amber ones gates, red ones walls
fort-removed = Removed: { $name }
fort-form = A data fort
fort-form-text = The fort, a statement on each line
fort-form-example = fort Lab: cpus 1, wall 3; room Core: cpu, ice Watchdog, file Plans; link outside Core: gate
fort-text-or-cpus = Give `text` to write a fort, or `cpus` to roll one up, or a `name` with `remove`.
fort-refused = No fort was made, because of { $statement }
fort-error-no_heading = A fort begins with its name, CPUs and wall, as in `fort Clinic: cpus 3, wall 4`.
fort-error-unknown_word = It has a word that forts do not know. A `room` holds `cpu`, `ice`, `file` and `remote` (door, camera, speaker, drone, turret or vehicle), and a `link` is `open`, `gate` or `wall`.
fort-error-number = Its numbers have to be from 1 to 10, and the CPUs from 1 to 7.
fort-error-name = A name has up to 60 characters and none of `:,;#`, and a room's is one word.
fort-error-repeated = It repeats a name or a figure. Give each once; `outside` is there already.
fort-error-unknown_room = It links a room that has no `room` statement. Add one, or check the name.
fort-error-link = A link joins two rooms, as in `link outside Lobby: gate 3` or `link Lobby Vault: open`.
fort-error-no_ice = ICE is a detection, anti-IC, anti-system or anti-personnel program, by its whole name. `/catalog show section:net` lists them.
fort-error-too_many = A fort has at most 12 rooms, 24 links, 20 ICE, 20 files and 12 remotes.
fort-error-cpu = Exactly one room has to hold `cpu`.
fort-error-unlinked = No path of links leads there from `outside`. Add a `link`.

net-the-net = the Net
net-outside = outside
net-the-system = the system
net-link = { $kind } { $number }
net-cpus = 🖥️ the CPUs
net-ice = 🧊 { $name } (ICE)
net-file = 📄 { $name } ({ $mu } MU{ $locked ->
        [yes] , locked
       *[no] {""}
    })
net-remote = 📡 { $name } ({ $kind })
net-exit = #{ $number } { $link } → { $to }
net-alarm = 🚨 alarm
net-turn = Net turn { $turn } of { $of }{ $acted ->
        [yes] , action taken
       *[no] {""}
    }
net-running = { $name } on
net-held = controls { $names }
net-trace = trace value { $total }
net-traced = traced
net-infected = virus in the deck
net-stunned = stunned for { $turns }
net-glued = held fast for { $turns }
net-trapped = no jacking out for { $turns }
net-system = Working CPUs: { $cpus }, INT { $int }, Interface { $interface }{ $paused ->
        [yes] , paused
       *[no] {""}
    }
net-turn-title = { $name } in the Net
net-contest = { $attack } against { $defence }
net-test-at_most = { $d10 }, for { $number } or less
net-test-at_least = { $d10 }, for { $number } or more
net-test-system = The system: { $d10 }, for { $number } or less
net-paused = In { $name }'s run, { $paused ->
        [yes] you play the system
       *[no] the bot plays the system
    }
net-unplugged = { $name } pulls { $runner }'s plug
net-which-fort = Where does { $name } jack in?
net-no-fort = No fort, only remotes
net-which-target = Name one of these: { $names }.
net-nothing-here = There is nothing of the kind here. `/net show` has what there is.
net-which-runner = Say whose run, with `character`. A run begins with `/net jack_in`.
net-system-example = Say what the system does, as in `/net system alarm:true` or `/net system paused:true`.
net-ice-is-idle = That program has nothing to do against this runner. Pick another.
net-link-is-the-gms = Only a GM names a link's figures. Leave them out.

menu-net = Act in the Net…
menu-fort = Pick a fort…
button-go-on = Go through #{ $number }
button-go-back = Go: { $name }
button-net-map = Net map
button-jack-in = Jack in
button-unplug = Pull { $name }'s plug
act-run = Run { $program }
act-locate = Locate remotes
act-link = Long-distance link
act-wait = Wait
act-jack-out = Jack out
order-open = open
order-shut = shut
order-lock = lock
order-use = use it
order-watch = watch { $name }
order-distract = distract { $name }
order-fire = fire at { $name }

deed-jacked_in = { $name } jacks in: { $subject }
deed-entered = { $name } goes on: { $subject }
deed-started = { $name } runs { $subject }
deed-failed = { $name } gets nowhere with { $subject }
deed-opened = { $name } opens { $subject }
deed-weakened = { $name } wears { $subject } down to { $amount }
deed-tunnels = { $name } is through { $subject } as the next net turn ends
deed-derezzed = { $name } destroys { $subject }
deed-struck = { $name } hits { $subject }
deed-scanned = { $name } scans, and finds { $amount } ICE one link away
deed-controls = { $name } takes { $subject } over
deed-ordered = { $name } gives { $subject } an order
deed-read = { $name } reads { $subject }; the GM says what is in it
deed-copied = { $name } copies { $subject } ({ $amount } MU)
deed-edited = { $name } edits { $subject }
deed-erased = { $name } erases { $subject }
deed-located = { $name } locates { $amount ->
        [one] 1 remote
       *[other] { $amount } remotes
    }
deed-linked = { $name } goes through a link: trace value { $amount }
deed-waited = { $name } waits
deed-jacked_out = { $name } jacks out
deed-still_in = { $name } fails to jack out
news-unseen = { $subject } does not notice { $name }
news-seen = { $subject } notices { $name }
news-alarm_first = 🚨 Alarm! The system is faster than { $name }
news-alarm_second = 🚨 Alarm! { $name } is faster than the system
news-arrives = { $subject } comes in
news-attacks = { $subject } hits { $name }
news-misses = { $subject } misses { $name }
news-weakened = { $subject } is down to { $amount }
news-out = { $subject } is out for this run
news-traced = { $subject } traces { $name }: the fort's owner knows where the body is
news-untraced = { $subject } fails to trace { $name }
news-retaken = The system takes { $subject } back
news-kept = The system fails to take { $subject } back
news-through = A wall gives way
news-dumped = { $name } is thrown out of the Net
news-disabled = { $name }'s deck is flatlined, until a GM repairs it
news-wiped = All that was in { $name }'s deck is erased
news-infected = A virus is loose in { $name }'s deck
news-erased = The virus erases { $subject }
news-absorbed = Their protection takes { $amount } of it
news-brainwiped = { $name } loses { $amount } INT for good
news-stunned = { $name } is stunned. Net turns lost: { $amount }
news-glued = { $name } is held fast. Net turns without a move: { $amount }
news-trapped = { $name } cannot jack out. Net turns until then: { $amount }
news-cpu_killed = A CPU dies
news-cpu_crashed = A CPU crashes. Net turns until it is back: { $amount }
news-files_wiped = The fort's files are erased
news-fort_infected = A virus is loose in the fort
news-near = Behind #{ $amount }: { $subject }
news-interrupted = The system comes first, and { $name } cannot go on with that
news-door_open = { $subject } opens
news-door_shut = { $subject } shuts
news-door_locked = { $subject } locks
news-watched = Attacks on { $subject } have +1 until { $name }'s next turn
news-distracted = { $subject } is distracted: -2 on their next attack
news-told = { $subject } obeys; the GM says what comes of it

impossible-memory = That takes { $needed } MU, and { $name }'s deck has { $memory }. Between runs, unload something with `/net load remove:true`.
lockout-jacked_in = { $name } is in the Net. That has to wait for `/net jack_out`.
lockout-not_jacked_in = { $name } is not in the Net. Begin a run with `/net jack_in`.
lockout-no_interface = { $name } needs Interface 1 or more. `/character edit skills:Interface 1` sets it.
lockout-no_deck = { $name } carries no cyberdeck. Get one with `/net deck` or `/gear buy`.
lockout-deck_disabled = { $name }'s deck is flatlined. A GM mends it with `/net deck repair:true`.
lockout-crashed = { $name }'s deck is still starting up. Try again in their next turn.
lockout-turns_spent = { $name } has no net turn left for that in this turn of the fight. End the turn with `/fight next`.
lockout-stunned = { $name } is stunned. Sit it out with `/net wait`.
lockout-glued = { $name } is held fast. Act where you are, or use `/net wait`.
lockout-trapped = { $name } cannot jack out yet. Wait, or have someone pull the plug.
lockout-no_way = No open link leads there from where { $name } is. Open a gate or a wall with `/net run` first.
lockout-program_out = That program of { $name }'s is out for this run. Use another.
lockout-no_target = That program has nothing to work on where { $name } is. `/net show` has the room, and `/net locate` finds remotes.
lockout-running = { $name } has that program running already.
lockout-no_file = That file is locked. { $name } opens it with a decryption program.
lockout-copied = { $name } has a copy of that already.
lockout-not_outside = { $name } has to be outside the fort for a long-distance link.
lockout-not_held = { $name } does not control that. Take it over with a controller program.
lockout-busy = That remote has had its order from { $name } in this round.
lockout-bad_order = That is no order for it. { $name } can open, shut or lock a door, give a vehicle a speed, and aim anything else at a target.

topic-netrunning = Netrunning
explain-netrunning-book =
    • A net turn is a second, with one action and a move. Programs and copied files have to fit the deck's MU.
    • In a contest each side adds a d10 to a strength, and a tie goes to the defender. Against anti-personnel programs, both add INT and Interface, and a tie hits.
    • A controller works on a d10 at or under its strength, and jacking out on 8 or less.
explain-netrunning-ours =
    • A fort is rooms, joined by open links, gates and walls. A runner sees those that they have entered.
    • The system acts from the turn after its alarm. Being noticed, attacking, a Hammer or a third failure at one thing raises that.
    • In a fight a runner plays three net turns in their turn, or one with `net_turns: 1`. Their body does not defend itself.
    • Black ICE hits the torso, past armor and less BTM. A failed stun save ends the run.

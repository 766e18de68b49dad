## Rolls and checks

cmd-roll = Roll dice, such as 1d10!+REF+Handgun or 4d6kh3
    .dice = The dice, or the name of a saved roll; words after them are a label
    .label = What the roll is for
roll-repeats = { $count } rolls of { $dice }
cmd-check = Roll stat + skill + die, against a difficulty or an opponent
    .skill = A skill, or a bare stat
    .difficulty = A number, or easy (10) to nearly impossible (30)
    .against = An opponent, or the total that they rolled; they win a tie
    .against_skill = The opponent's skill; by default their best against a social skill, or else the same
    .character = Who rolls; several with commas, or party. By default your active one
    .label = What the check is for
    .call = GM: roll nothing, but ask them to, with one button for all. By default the party
opt-at_stake = A Gambler has something at stake, so Lucky Sense counts
check-title = { $name } { $verdict ->
        [fumble] fumbles { $skill }
        [success] succeeds at { $skill } with { $total }
        [failure] fails at { $skill } with { $total }
       *[open] rolls { $total } on { $skill }
    }
checks-passed = { $passed ->
        [0] Nobody succeeds
        [one] 1 of { $count } succeeds
       *[other] { $passed } of { $count } succeed
    } at { $skill }
checks-best = { $name } does best at { $skill }, with { $total }
call-title = The GM calls for { $skill }
call-waiting = Still to roll: { $names }
button-roll = Roll
call-rolls-nothing = A call rolls nothing yet, and everyone sees its results. Leave out `roll`, `defense`, `luck`, `secret` and `blind`, or leave out `call`.
call-not-for-you = You have nobody left to roll for here. Still to roll: { $names }.
call-over = That call is over. Roll with `/check`, or ask the GM to call again.
list-left-out = Left out, since it does not apply to them: { $names }
skill-is-a-bonus = { $skill } is not rolled by itself, but added to other rolls. Check { $others } instead.
difficulty-and-against = A check goes against a `difficulty` or `against` an opponent. Give one of them.
difficulty-unknown = "{ $typed }" is not a difficulty. Give a number up to 100, or one of: { $names }.
cmd-again = Repeat your last /roll or /check
again-nothing = You have not rolled in this campaign yet. Try `/roll 1d10`.
cmd-facedown = Stare someone down: COOL + Reputation
    .target = Whom
facedown-title = { $winner } stares { $loser } down
facedown-effect = { $loser } backs down, or takes -3 against { $winner } until beating them.

## A user's own

cmd-me = Your saved rolls, your dice and your data
cmd-me-show = Your saved rolls, and a tally of your dice beside what fair dice give
cmd-me-save = Save a roll under a name
    .name = What to call it
    .dice = The dice, as for /roll
cmd-me-forget = Forget a saved roll
    .name = Which
cmd-me-erase = Erase all that this bot holds of you, after a confirmation
me-title = You, in this campaign
me-playing = You are playing { $name }
me-rolls = Saved rolls: { $rolls }
me-no-rolls = No saved rolls. Make one with `/me save name:attack dice:1d10+14`.
saved-roll-name-is-dice = "{ $name }" is dice itself. Choose a name in words, such as `attack`.
roll-saved = Saved: { $name }
roll-saved-use = { $call } now rolls { $dice }.
roll-forgotten = Forgotten: { $name }
decimal = { $whole }.{ $tenths }
tally-empty = No dice tallied yet. Your open rolls, checks and attacks count; secret, blind and typed ones do not.
tally-die = d{ $sides }: { $rolls } rolled, mean { $mean }. Fair dice give { $expected }, and each face { $each } times. { $usual ->
        [yes] Yours are within the usual.
       *[no] Fair dice stray this far about once in 20.
    }
erase-ask = Erase all your data for good?
erase-warning = In every campaign of this bot, that deletes your characters, saved rolls and tally, your place as a GM, and the log lines by or about you. Those campaigns lose their undo history. It cannot be undone; `/character export` makes a copy first.
button-erase-for-good = Erase for good
erased = Your data is erased
erased-backups = Messages in Discord stay, and so do any backups that the host has made.

## The rules of the table

cmd-rules = This campaign's rules
cmd-rules-show = Every setting of this campaign
cmd-rules-preset = Play by the book, or by Realityhack's house rules
    .name = Which rules
cmd-rules-set = Change one setting
    .setting = Which setting
    .value = Its new value
preset-book = book
preset-realityhack = realityhack
preset-mixed = a mix of its own
rules-title = Rules: { $preset }
rules-set = { $setting } is now { $value }
rules-line = { $setting } { $value } — { $about }
rules-unchanged = That is how it was already.
rules-footer = A GM changes them with `/rules set` or `/rules preset`; `/rules explain` has the rules themselves.
rules-two-dice = 2d10 rolls about 5 higher than a d10. The button adds 5 to every fixed difficulty to make up for it.
button-shift = Difficulties +5
rules-one-die = Every fixed difficulty is still 5 higher, as suits 2d10. The button takes that back.
button-unshift = Usual difficulties
setting-dice = dice
    .about = the die of a check
setting-explode = explode
    .about = whether a 10 explodes in a chain, or once
setting-stat_scale = stat_scale
    .about = whether stats go to 10 or to 20
setting-damage = damage
    .about = damage by the book, or as kill and bruise
setting-btm = btm
    .about = whether BTM blunts kill too, under kill and bruise
setting-armor_scale = armor_scale
    .about = whether armor has its full SP or two thirds
setting-armor_wear = armor_wear
    .about = whether hits wear armor down
setting-head_double = head_double
    .about = when a head hit is doubled
setting-pricing = pricing
    .about = whether the tailor multiplies or adds up
setting-saves = saves
    .about = whether saves are rolled with the hit, or asked for
setting-ammo = ammo
    .about = whether rounds are counted, and whether reloads come from a stock
setting-recoil = recoil
    .about = whether guns have a minimum BODY
setting-rof_shots = rof_shots
    .about = whether a weapon's further shots up to its ROF are actions
setting-licenses = licenses
    .about = whether guns take a licence
setting-gun_device = gun_device
    .about = what the law wants fitted to guns
setting-typed_dice = typed_dice
    .about = who may type in real dice
setting-sheets = sheets
    .about = whether players edit their own sheets, only spend what they have earned, or neither
setting-language = language
    .about = the language of replies; auto follows each user's Discord
setting-difficulty_shift = difficulty_shift
    .about = added to every fixed difficulty
setting-license_step_days = license_step_days
    .about = the days that a licence is held before the next step

cmd-help = The commands by job and first steps, or one command's page with examples
    .command = The command to explain, such as: shoot

## The guide

help-title = Firefight: dice and rules for Cyberpunk 2020
# The publisher requires this notice word for word.
help-notice = Firefight is unofficial content provided under the Homebrew Content Policy of R. Talsorian Games and is not approved or endorsed by RTG. This content references materials that are the property of R. Talsorian Games and its licensees.
help-home = Start page
help-more = More on…
help-index = Those with … have commands of their own. The menus lead to them, and to examples.
help-tried = This was { $call }. Only you see it, and nothing was saved.

help-page-new_player = New player
help-new-player =
    1. Get a character: pick a role below, and type a name. For one of your own, there are { $build } and { $import }.
    2. Roll: { $show } has a menu of your skills, and { $check } takes a difficulty. When the GM calls for a check, press Roll.
    3. Fight: the panel pings you on your turn. Pick a target from its menu, and then end your turn.

help-page-new_gm = New GM
help-new-gm =
    1. Take the seat with { $start }, and have your players type `/help` for their characters.
    2. Call in the opposition with { $spawn }. It stays hidden until the players meet it.
    3. Begin with { $fight }, and play the rest from the panel. Between fights, { $check } with `call:true` has everyone roll.

help-page-start = Start
help-page-dice = Dice
help-dice =
    `/roll 2d6+1` rolls any dice. Words after them are a label, and `!` makes them explode.

    Once you have a character, `/check skill:Handgun difficulty:20` knows your stat, your skill and your wounds.

    Prefer real dice? Add `roll:7` to a check or an attack, and Firefight does the rest. `secret:true` keeps a roll to yourself until you reveal it.
help-try-roll = Try a roll

help-page-character = Your character
help-character =
    `/character build` leads you through making one. Or three lines make you ready for a fight:
    `/character create name:Nelly role:Solo stats:REF 9 BODY 7 skills:Handgun 6`
    `/armor wear item:Light Armor Jacket`
    `/weapon add item:Sternmeyer Type 35`

    Stats that you leave out are 6, and names complete as you type. `/character show` draws your card, rolls your skills and leads to your gear.

    Already have a sheet? `/character import` reads a pasted stat block, a Foundry actor or a spreadsheet.
help-try-layers = Try layering armor

help-page-combat = Fighting
help-combat =
    `/shoot target:Ganger 1` is a whole attack, from the roll to the stun save. Add `mode:burst` or `range:medium` when you need them. `/melee` does the same up close, and `/shield grab` puts someone between you and the bullets.

    In a fight, one panel pings whoever is up, and its menus and buttons play the whole turn.

    Not sure it is a good idea? `/odds shoot` tells you first. If it was not, there is `/stabilize`.
help-try-shot = Try a burst

help-page-gm = Being the GM
help-gm =
    Take the seat, call in the opposition, and roll initiative:
    `/campaign start`
    `/npc spawn template:Ganger count:3`
    `/fight start`

    Players see an NPC's wounds in words, never its numbers; Details shows them to you. `/set` overrules anything, and `/odds fight` tells you beforehand whether the party will survive.

    The book's rules apply until you choose house rules with `/rules preset` or `/rules set`.
help-look-up-rule = Look up a rule

help-page-street = The street
help-street =
    `/license` applies for gun licences and plays out police stops, and `/gun` buys and sells, lawfully or not.

    `/tailor` prices any garment, armored if you like. `/gamble showdown` lets you bluff another player for real.

    `/money` keeps the books, and the GM's `/calendar advance` heals wounds, pays incomes, bills upkeep and delivers licences.

    `/life` has jobs, upkeep, hospital, Reputation and the roles' abilities. `/recap` sums up an evening and awards IP, and `/ip spend` raises a skill.
help-try-tailor = Price a jacket

help-page-commands = All commands
help-page-credits = Credits
help-credits =
    Cyberpunk 2020 is by Mike Pondsmith and R. Talsorian Games. The house rules come from cyberpunk2020.de:
    • Armor layers: Mike Pondsmith, German by Blechpirat
    • Kill and bruise, 2d10, gun licences and added-up clothing prices: Realityhack
    • Human shields: sparky
    • Recoil: Derek Quintanar (Blackhand's Street Weapons), German by Steelrain and Karsten
    • The Gambler: © Karsten, cyberpunk2020.de

    `/rules explain` names the source of each rule. Firefight { $version } is free software, under the MIT or Apache 2.0 licence. Its pictures use the DejaVu fonts.

## A command's page

help-unknown = No single command goes by "{ $typed }". `/help` lists them under All commands.
help-pick = More on one of these…
help-pick-between = More on /{ $first } to /{ $last }…
help-subcommands = Commands
help-examples = Examples
help-options = Options
help-required = (required)
help-who = For { $who }.

help-note-roll =
    • `2d6+1`, `d%` and `3w6` are dice, with `+ - * /` and brackets. Division rounds down.
    • `1d10!` explodes. `4d6kh3` keeps the highest three; `kl`, `dh` and `dl` keep and drop likewise.
    • `2d6ro1` rerolls 1s once, and `2d6rr<3` until they are gone. `8d10cs>=7` counts successes.
    • `6#3d6` repeats. `1d10! + REF + Handgun` reads your sheet.
help-note-shoot = With `base`, `sp` and `btm` in place of characters, it is a calculator and saves nothing. If you type your own `roll` and hit, you can type the locations and damage too, or have them rolled.
help-note-check = With `call:true`, the GM asks for the check and one message collects the results. Each player presses Roll. The GM's press rolls for the NPCs, and another for whoever is still missing. The last 10 calls are kept.
help-note-layer = Each layer is a name from the catalogue, a name with its SP such as `skinweave 10`, or a bare SP. Nothing is saved.
help-note-character-create = `stats` takes INT, REF, TECH, COOL, ATTR, LUCK, MA, BODY and EMP, which are 6 unless you say, and also BTM, REP, AGE, EB, INCOME and BOOST. With `template`, the other options change a ready-made character. If a player picks the name of a hidden NPC, the NPC gets `NPC` in front of theirs.
help-note-character-edit = A sign adjusts a stat, AGE, EB or INCOME: `REF +2`, `EB -50`. Skills, BTM, REP and BOOST are always set to the number, since printed sheets write those with a sign.
help-note-character-show = On the card, the figure has each location's SP. `/14` under it is the SP before wear, `⚙12` a cyberlimb's lost structure points, and a cross a lost limb. On the wound track, bars are kill and diamonds are bruise.
help-note-character-import = With neither option, a form opens to paste a stat block into. The reply lists what was taken, guessed and left out, and one Undo takes it all back.
help-note-undo = A player can undo their own command if the bot rolled no dice in it. A GM can undo any of the last 200 changes. Links, erasures and saved rolls cannot be undone.
help-note-gamble = The Gambler is © Karsten, cyberpunk2020.de. The showdown is Firefight's own: see `/rules explain topic:showdown`.

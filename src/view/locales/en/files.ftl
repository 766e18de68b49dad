## Commands

cmd-character-import = Bring in a stat block, a Foundry actor, a spreadsheet or an export; with no option, a form
    .file = A spreadsheet, stat blocks, or JSON from Foundry, cybersmily's generator, an NPC list or Firefight
    .text = A stat block on one line, such as: Razor REF 8 BODY 7 Skills: Handgun 6 Weapons: Uzi
    .npc = GM: make them NPCs (true) or player characters (false), whatever the file says
    .name = Another name, for a single character
cmd-character-export = Save characters as JSON, which holds everything, and as CSV for a spreadsheet
    .name = One character or several; by default your active one
    .format = Only JSON, only CSV, or a PDF to print
    .all = Every character whose sheet you may see
cmd-catalog = This campaign's weapons, armor, ammunition and gear
cmd-catalog-import = GM: add your group's items from a spreadsheet, a JSON list, or a Foundry pack or its ZIP
    .file = A spreadsheet (CSV, TSV, XLSX), a JSON list, or Foundry items (JSON, a .db pack or a ZIP)
cmd-catalog-add = GM: add or change a weapon, armor or ammunition; a name with only a cost is gear
    .item = Its name; for a known one, the numbers that you give replace its own
    .damage = Weapon: its dice, such as 2d6+1
    .kind = Weapon: its kind; by default a pistol, or an SMG if it is automatic
    .accuracy = Weapon: its accuracy (WA)
    .shots = Weapon: the rounds in its magazine
    .rof = Weapon: its rate of fire; above 3 is automatic
    .range = Weapon: its range in metres
    .caliber = Weapon: its calibre, such as 9 mm, .45 or 12 gauge
    .reliability = Weapon: how easily it jams
    .damage_kind = Weapon: whether it does kill, bruise or stun damage
    .clip = Weapon: whether it is fed from a clip
    .mounted = Weapon: it is vehicular or fixed to a mount
    .blast = Weapon: the radius of its blast in metres
    .ammo = Weapon: what it comes loaded with
    .skill = Weapon: its skill, if not the usual one for its kind
    .min_body = Weapon: a minimum BODY that replaces the recoil formula
    .cost = Its price in eurobucks
    .sp = Armor: its stopping power
    .covers = Armor: what it covers, such as: torso, arms
    .ev = Armor: its encumbrance
    .hard = Armor: it is hard
    .sp_factor = Ammunition: what it multiplies SP by, such as 1/2
    .damage_factor = Ammunition: what it multiplies the damage that gets through by, such as 1.5
    .edge = Weapon or ammunition: it cuts armor as a blade or a mono edge does
    .permit = Ammunition: the endorsement that carrying it takes
cmd-catalog-show = List the weapons, armor, ammunition and gear here, or show one
    .item = One item, with all its numbers
    .section = Only this part of the list
    .page = Which page of the list
cmd-catalog-remove = GM: take an item out of this campaign's catalogue
    .item = One of the campaign's own items
    .all = All of the campaign's own items
cmd-campaign-export = GM: save the whole campaign as a file
cmd-campaign-import = Load an exported campaign into this empty one, with you as its GM
    .file = A file from /campaign export
export-format-json = JSON
exported-as-json = The JSON holds everything, and `/character import` reads it back in any campaign.
export-format-csv = CSV
exported-as-csv = The CSV opens in a spreadsheet and can be imported too, but has no licences, wear or conditions.
export-format-pdf = PDF
exported-as-pdf = The PDF has the whole sheet, to print. It cannot be imported.
export-too-many-to-print = One PDF holds { $most } sheets at most. Name fewer characters.
printout-sp = SP { $location }

## Characters

import-form = Import a stat block
import-form-text = One stat block, or several
import-form-example =
    Razor (Solo)
    REF 8 BODY 7 COOL 6
    Skills: Handgun 6
    Armor: Flak Vest
    Weapons: Armalite 44
import-form-npc = As NPCs? (yes or no)
import-form-no = no
import-npc-needs-gm = Only a GM can import NPCs. Leave out `npc` to import characters of your own.
import-file-or-text = Give `file` or `text`, not both.
imported-character = Imported: { $name }
imported-characters = Imported: { $count } characters{ $npcs ->
        [0] {""}
        [one] , one of them an NPC
       *[other] , { $npcs } of them NPCs
    }
imported-yours = The player characters are yours until you hand them on with `/character give`.{ $gm ->
        [yes] {" "}If they were meant as NPCs, press Undo and import them with `npc:true`.
       *[no] {""}
    }
export-name-or-all = Give `name` or `all:true`, not both.
exported-characters = Exported: { $names }

## Campaigns

exported-campaign = The campaign is exported
exported-campaign-use = `/campaign import` loads the file into an empty campaign, on any server or in the console. It holds the NPCs' numbers, but not the log.
exported-showdowns = Hands are never exported, so the file has open showdowns as abandoned, with the stakes returned. Here they go on.
import-not-empty = This campaign already has characters or gear of its own, and an import would replace them. Import in another channel, or use `/campaign delete` first.
imported-campaign = The campaign is imported
imported-campaign-by = { $user } is its GM. Characters keep their owners; `/character give` hands one to somebody else.
imported-fight = Its fight goes on in this channel: see `/fight show`.{ $ended ->
        [0] {""}
        [one] {" "}One fight in another channel has ended.
       *[other] {" "}{ $ended } fights in other channels have ended.
    }

## The catalogue

imported-items = Imported: { $count ->
        [one] one item
       *[other] { $count } items
    }
imported-replacing = { $count ->
        [one] One of them replaces
       *[other] { $count } of them replace
    } what the campaign had under the same name.
catalog-added = { $replaces ->
        [yes] Changed in
       *[no] Added to
    } the catalogue: { $name }
catalog-add-example =
    Say what it is. A weapon needs `damage`, armor `sp`, and ammunition `sp_factor` or `damage_factor`:
    `/catalog add item:Hornet kind:smg damage:2d6+3 rof:20`
    `/catalog add item:Duster sp:12 covers:torso, arms`
    `/catalog add item:Sabot sp_factor:1/3 damage_factor:1/2`
catalog-add-mixed = Those options belong to different things. Give only those of a weapon, of armor or of ammunition.
catalog-bad-factor = "{ $typed }" is no factor. Give a number from 0 to 10, such as `1/2` or `1.5`.
catalog-title = Catalogue{ $pages ->
        [1] {""}
       *[other] , page { $page } of { $pages }
    }
catalog-footer = { $own ->
        [0] A GM can add your group's gear with `/catalog add` or `/catalog import`.
       *[other] ★ marks this campaign's own gear ({ $own }). Name an `item` for all its numbers.
    }
catalog-previous = Previous
catalog-next = Next page
catalog-section-own = this campaign's own
catalog-section-weapons = weapons
catalog-section-armor = armor
catalog-section-ammo = ammunition
catalog-unknown = The catalogue has nothing called "{ $typed }". `/catalog show` lists it all.
catalog-is-own = This campaign's own.
catalog-ammo = ammunition
catalog-shots = { $shots ->
        [one] one shot
       *[other] { $shots } shots
    }
catalog-conceal = { $code ->
        [not] { $conceal }
       *[other] concealed by a { $conceal }
    }
catalog-mounted = mounted
catalog-min-body = minimum BODY { $body }
catalog-skill = Skill: { $skill }
catalog-cost = Price: { $cost }
catalog-halved = halved by blades
catalog-permit-sa1 = needs SA1
catalog-permit-sa2 = needs SA2
catalog-nothing-own = This campaign has no gear of its own, and built-in gear cannot be removed.
catalog-not-own = "{ $typed }" is not among this campaign's own items, and built-in gear cannot be removed. `/catalog show section:own` lists them.
catalog-item-or-all = Name one `item`, or give `all:true` to remove all of this campaign's own gear.
catalog-removed = Removed from the catalogue: { $count ->
        [one] { $name }
       *[other] { $count } items
    }
catalog-removed-kept = Characters keep what they already have.

## Files that are refused

file-too-large = That file is larger than { $mib } MiB. Split it, or save it without pictures.
file-campaign-too-large = That is more than a campaign may hold. Delete some characters where it came from, and export it again.
file-broken-gzip = That gzip file is damaged, or is no export of a campaign. Export the campaign again, or unpack the file and send what is in it.
file-too-large-to-export = The export would be larger than { $mib } MiB, which no import takes. Export fewer characters at once, or delete some.
file-unpacks-too-large = That workbook unpacks to more than { $mib } MiB. Save only the sheet that you need, as CSV.
file-too-many-cells = That file has more than { $cells } values or { $sheets } sheets. Save only the part that you need.
file-too-many-values = That file has more than { $most } JSON values. Export fewer characters or items at a time.
file-too-many-records = That file has more than { $most } rows. Save only the part that you need.
file-text-too-long = That text has no header row, and is too long for stat blocks: they take { $kib } KiB, in lines of ordinary length. Split it.
file-empty = That file is empty. Save it again, with its contents.
file-binary = That is a picture, a PDF or another file that holds no plain text. Use XLSX, or save CSV, TSV, JSON or text as UTF-8.
file-other-office = That is an old or password-protected workbook, or another office file. Save it as XLSX or CSV, without a password.
file-broken-workbook = That workbook or ZIP is damaged or cut short. Save or pack it again.
file-open-quote = Row { $row } opens a quotation mark that is never closed. Close it, or take it out.
file-broken-json = That JSON breaks off or has a mistake in line { $line }, column { $column }. Mend it there, or export it again.
file-broken-export = That export has a mistake at { $field }, in line { $line }: { $detail }. Mend it there, or export it again.
file-unknown-key = That export has a key { $key }, which means nothing here. Mend its spelling or take it out.
file-too-many-columns = That file has more than { $most } columns. Save only the part that you need.
file-too-many-objects = That file has more than { $most } JSON objects and arrays. Export fewer characters or items at a time.
file-newer-export = That export is from a newer Firefight (format { $version }). Ask whoever hosts this bot to update it.
file-holds-characters = That file holds characters. Use `/character import`.
file-holds-gear = That file holds gear. A GM adds it with `/catalog import`.
file-holds-campaign = That file holds a whole campaign. Use `/campaign import`.
file-no-characters = No character was found in that. A stat block reads `Razor REF 8 BODY 7 Skills: Handgun 6`; a spreadsheet needs a header row with `Name` and stats such as `REF`; a Foundry actor must be of the system cyberpunk2020.
file-no-gear = No gear was found in that. A spreadsheet or a JSON list needs `Name`, and `Damage`, `SP`, `HC` or `Cost`; Foundry items must be of the system cyberpunk2020.
file-no-campaign = That is not an exported campaign. Use a file from `/campaign export`; characters and gear come in with `/character import` and `/catalog import`.
file-one-name = That holds several characters, and `name` is for a single one. Leave it out.
file-only-header = That file has nothing under its header. Add a row for each entry.
file-nothing-usable = Nothing could be imported. Mend this and try again:
file-broken-archive = That ZIP is damaged, has a password or is packed in an unusual way. Pack it again as a plain ZIP.
file-too-many-entries = That ZIP has more than { $most } files and folders. Pack only the folders that you need.
file-archive-too-large = The JSON in that ZIP unpacks to more than { $mib } MiB. Pack only the folders that you need.
file-no-json-in-archive = That ZIP holds no JSON files. Send a spreadsheet or a stat block by itself, unpacked.
file-level-db = That is a pack as Foundry 11 and later keep it. Unpack it to JSON with `fvtt package unpack`, or export its items, and ZIP those files.

## What an import reports

import-taken = Imported
import-skipped = Skipped
import-left-out = Left out
import-guessed = Guessed
import-more = … and { $count } more
import-report-attached = The attached report lists everything.
import-row = row { $row }
import-cell = in cell { $cell }
import-bad-value = { $field } is "{ $text }", but must be { $expected }.
import-date = Your spreadsheet may have made a date of it: format the column as text.
expected-whole = a whole number from { $min } to { $max }
expected-shorter = shorter than { $most } characters
expected-name = a name of up to { $most } characters with a letter or digit
expected-damage = dice such as 2d6+1
expected-money = an amount such as 1250 or 37.50, without a mark that could mean thousands or decimals
expected-caliber = a calibre such as 9 mm, .45 or 12 gauge
expected-ammo = ammunition of the catalogue, such as ap
expected-reliability = VR, ST or UR
expected-conceal = P, J, L or N
expected-damage-kind = kill, bruise or stun
expected-edge = blade, mono or blunt
expected-coverage = locations such as "torso, arms", or "all"
expected-yes-or-no = yes or no
expected-stats = stats such as "REF 8 BODY 7"
expected-skill = a skill such as Handgun
expected-role = a role such as Solo
expected-humanity = Humanity in points and halves, such as 7.5, or dice such as 2d6
expected-surgery = N, M, MA or CR
expected-weight = a weight such as 0.5 kg
skipped-no-name = It has no name.
skipped-no-sp = It has no SP.
skipped-no-damage-or-sp = It has neither damage nor SP.
skipped-no-numbers = It has nothing but a name.
skipped-totals = It looks like a row of totals.
skipped-extra-cells = It has more cells than the header. Put quotation marks round a value that holds the separator.
skipped-broken-json = That is no complete JSON.
skipped-flaw = { $field } of { $subject } is impossible or past its limit.
skipped-repeated = An earlier entry has the same name.
skipped-taken = A character here already has that name. Delete that one first, or import this one alone with another `name`.
skipped-chip = It is a skill chip, which needs no entry: `/cyberware chip` has one for every skill.
omitted-columns = Columns or keys that are unknown or repeated: { $headers }
omitted-sheet = This sheet has no such table.
omitted-text = "{ $text }" was not understood.
omitted-untracked = Not tracked here: { $things }
omitted-gear = "{ $typed }" is not in the catalogue; give its damage or SP in brackets.
omitted-skill = There is no skill called "{ $typed }".
omitted-fourth-layer = { $item } is carried, not worn: it would be a fourth layer on the { $location }.
omitted-second-hard = { $item } is carried, not worn: it would be a second hard layer on the { $location }.
omitted-no-room = The sheet has no room for { $item }.
omitted-licenses = Licences come along only when a GM imports them. A GM can also `/license grant` them.
omitted-value = { $field } "{ $text }" is not tracked for such an item.
omitted-part = Of { $field } "{ $text }", "{ $left }" is not tracked.
omitted-odd-damage = The damage "{ $text }" is no dice. { $item } is kept, and asks for `damage` when it is used.
omitted-files = Files with nothing to import: { $files }
guess-matched = "{ $typed }" is taken for { $name }.
guess-kind = The kind of { $item } is taken to be: { $kind }.
guess-typical = { $item } gets what is typical of its kind: { $numbers }.
guess-coverage = { $item } is taken to cover: { $covers }.
guess-hard = { $item } is taken to be hard.
guess-armor-order = The file has no order of layers, so the weakest armor is worn innermost.
guess-average = Not given, and so { $value }: { $stats }.
guess-modified = The modified value is taken for { $stats }.
guess-unnamed = There was no name, so it is { $name }.
guess-own = The file has an NPC, but only a GM imports those, so it is your own character.
guess-read = { $field } "{ $text }" is taken as { $taken }.
guess-blast = { $item } is taken to have the usual blast of { $metres } m.
guess-mono = { $item } is taken to have a mono edge.
guess-unknown-implants = Kept by name, with only the loss, dice and SP that are stated: { $items }
guess-no-loss = An implant with no stated loss has cost no Humanity. `/humanity` takes it, if EMP does not show it yet.
guess-on-top = Implants are counted on top of { $stats }. If the sheet had them in already, lower it with `/character edit`.
guess-socket = The chips need a socket, so one was added at no loss.
damage-is-odd = The damage of { $weapon } is "{ $odd }". Type the attack with the dice that the GM rules, as in `damage:2d6`.

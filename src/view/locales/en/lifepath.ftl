cmd-life-path = Roll a character's past, change what you like, and accept it
    .age = Their age; by default 16 + 2d6. Each year after 16 has an event
    .again = Throw the draft away and roll a new one
cmd-life-tables = Get the lifepath's tables as a spreadsheet, or as a GM replace them
    .file = GM: a spreadsheet whose tables replace those of the same name
    .reset = GM: go back to the built-in tables
lifepath-draft = A past for { $name }, aged { $age }
lifepath-age = Age { $age }
lifepath-results = On the sheet: { $results }
lifepath-debt = a debt of { $amount }
lifepath-hint = Nothing counts until you accept it. To choose a result, or to enter your real d10, pick its part first.
lifepath-pick-part = Change a part…
lifepath-pick-entry = Change a roll…
lifepath-pick-row = Choose the result…
lifepath-button-roll = Roll a lifepath
lifepath-button-accept = Accept
lifepath-button-again = Roll again
lifepath-accepted = { $name } is { $age }, and has a past
lifepath-noted = Its events and people are { $count } notes in { $command }.
lifepath-is-accepted = { $name } has a past, which is in their notes.
lifepath-only-once = { $name } already has a past. `/note list` shows it, and `/note add` adds to it.
lifepath-stale = That draft has changed. `/life path` shows the present one.
lifepath-tables = The lifepath's tables
lifepath-tables-changed = The lifepath's tables are changed
lifepath-own-tables = { $count ->
        [0] All of them are built in.
       *[other] The group's own: { $names }
    }
lifepath-tables-hint = A GM edits this file and sends it back with `/life tables file:`. Tables that it leaves out stay as they are.
lifepath-tables-need-gm = Only a GM can replace the tables. Leave out `file` to read them.
lifepath-gap = The table { $table } has no row for a { $face }. Give each face from 1 up a row.
lifepath-overlap = The table { $table } has two rows for a { $face }. Give each face only one.
lifepath-unknown = A row leads to { $table }, but there is no such table. Add it, or mend the name under `Then`.
lifepath-loop = The table { $table } leads back to itself. Take one of the names out of `Then`.
lifepath-too-many-rolls = The table { $table } can lead to more than { $most } rolls. Take some names out of `Then`.
file-no-lifepath = No lifepath table was found in that. It needs a header row with `Table`, `Roll` and `Text`, as in the file from `/life tables`.
expected-faces = faces of a die up to 100, such as "4" or "1 to 3"

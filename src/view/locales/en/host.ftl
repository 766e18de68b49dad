## What goes wrong between Discord and the bot.

host-too-fast = That is over this bot's limit of { $limit } commands a minute, so nothing was done. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
upload-too-large = { $name } is larger than the limit of { $most } MiB. Split it up, or leave out pictures and other sheets.
host-download-failed = { $name } could not be fetched from Discord, so nothing was done. Attach it again.
host-form-failed = The form could not be opened. Try again.
host-undelivered = { $saved ->
        [yes] That worked and is saved, but Discord would not show the reply. Do not repeat it: `/log` has what happened.
       *[no] Discord would not show the reply. Nothing has changed.
    }
host-late = Discord gave up waiting, but this command from { $user } did go through:

## The Apps menu.

apps-sheet = Character sheet
apps-no-character = { $user } has no character in this campaign. { $create } makes one.
apps-not-logged = That message is not the result of a roll or a change in this campaign, so there is nothing to undo or to show. Choose such a result; { $log } lists them.
apps-no-details = There are no details to show: the result already says everything, was private, or is too old. A private result has its own Details button.

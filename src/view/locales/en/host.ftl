## What goes wrong between Discord and the bot.

host-too-fast = That is over this bot's limit of { $limit } commands a minute, so nothing was done. Large files and changes count as several. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
upload-too-large = { $name } is larger than the limit of { $most } MiB. Split it up, or leave out pictures and other sheets.
host-download-failed = { $name } could not be fetched from Discord, so nothing was done. Attach it again.
host-form-failed = The form could not be opened. Try again.
host-form-unreadable = Discord sent the form in a shape that this bot cannot read, so nothing was done. Type the command with its options instead, and tell whoever hosts the bot.
host-unreadable = Discord sent that in a shape that this bot cannot read, so nothing was done. If it happens again, tell whoever hosts the bot.
host-undelivered = { $saved ->
        [yes] That worked and is saved, but Discord would not show the reply. Do not repeat it: `/log` has what happened.
       *[no] Discord would not show the reply. Nothing has changed.
    }
host-late = Discord gave up waiting, but this command from { $user } did go through:

guest-only-rolls = Firefight is here only through someone's account, so it rolls and calculates but keeps no campaign. For characters, rules and fights, add it to a server or send it a direct message.

## Room.

campaign-full = That would take this campaign past its limit of { $most } MiB, so nothing was changed. Make room with `/npc clear`, `/character delete` or `/catalog remove`.
quota-user = This bot stores { $most } MiB for each user, and yours are used up, so nothing was changed. Use `/campaign delete` on a campaign that is over, or ask whoever hosts the bot.
quota-server = This bot stores { $most } MiB for each server, and this one's are used up, so nothing was changed. Use `/campaign delete` on a campaign that is over, or ask whoever hosts the bot.

## The Apps menu.

apps-sheet = Character sheet
apps-no-character = { $user } has no character in this campaign. { $create } makes one.
apps-not-logged = That message is not the result of a roll or a change in this campaign, so there is nothing to undo or to show. Choose such a result; { $log } lists them.
apps-no-details = There are no details to show: the result already says everything, was private, or is too old. A private result has its own Details button.

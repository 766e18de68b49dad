## Faults

fault = Something went wrong on our side, and nothing was changed. Try again; if it keeps happening, tell whoever hosts this bot.
fault-busy = The database is busy, and nothing was changed. Try again in a moment.
fault-unwritable = The database cannot be written, perhaps because the disk is full, and nothing was changed. Tell whoever hosts this bot.
reply-continues = … The whole text is in the attached file.

## Commands, options and buttons

command-unknown = There is no such command. `/help` lists them all.
button-unknown = This button is not one that Firefight knows. Use the command instead.
button-other-campaign = This button belongs to another campaign, to one that was deleted, or to play that was lost when a backup was restored. Use the command instead.
button-expired = This button is too old: only the latest replies keep theirs. Use the command instead.
button-spent = That has been used already. For another go, use the buttons on the newest reply, or the command.
form-empty = The form was empty. Fill it in and send it again.
option-missing = `/{ $command }` needs { $option }. `/help command:{ $command }` has examples.
option-too-long = { $option } takes { $most } characters at most. Shorten it.
option-integer = { $option } takes a whole number from { $min } to { $max }, not "{ $typed }".
option-choice = { $option } cannot be "{ $typed }". Choose from { $choices }.
option-boolean = { $option } takes `true` or `false`, not "{ $typed }".
option-other = { $option } cannot be "{ $typed }". Pick one from the list.

## Who may

who-anyone = anyone
who-owner = the character's owner, or a GM
who-gm = a GM
who-gm_or_manager = a GM, or anyone with Manage Server
only-gm = Only a GM can do that. `/campaign show` says who is one.
only-gm-or-manager = Only a GM, or someone with Manage Server, can add and remove GMs.
no-gm-yet = This campaign has no GM. Whoever runs it takes the seat with `/campaign start`.
button-start-as-gm = Start as GM
not-yours = { $name } is not yours. Ask their owner or a GM to do it.
not-yours-npc = { $name } is an NPC, and not yours. Ask a GM; to attack them, use `/shoot` or `/melee`.
sheets-are-locked = Sheets are locked in this campaign. Ask a GM to make the change, or to `/rules set setting:sheets value:open`.
sheets-are-earned = In this campaign you buy, pay and give, and only a GM grants, heals or agrees a better price. Ask one, or buy it with `/gun buy` or `/tailor`.
npc-numbers-hidden = { $name } is an NPC, whose numbers only a GM may see.

## Names

no-character = You have no character here yet. Make one with `/character create name:Nelly`{ $gm ->
        [yes] , or name one in the command.
       *[no] .
    }
character-gone = That character is no longer in this campaign. `/character list` shows who is.
one-character-only = "{ $typed }" is several characters, and this takes one. Name them one at a time.
no-weapon = { $name } has no weapon for that. Add one with `/weapon add`.
unknown-character = Nobody here is called "{ $typed }". `/character list` shows who is here.
unknown-weapon = The catalogue has no weapon called "{ $typed }". `/catalog show` lists them, and `/weapon add` makes one of your own from its `damage`.
unknown-carried_weapon = "{ $typed }" is not among that character's weapons. Add it with `/weapon add`.
unknown-armor = The catalogue has no armor called "{ $typed }". `/catalog show` lists it all; for a piece of your own, give its SP.
unknown-owned_armor = "{ $typed }" is not among that character's armor. `/character show` lists it.
unknown-ammo = There is no ammunition called "{ $typed }". Try `ap` or `hollow_point`; a GM can add more with `/catalog add`.
unknown-skill = There is no skill called "{ $typed }". For a subject of your own, write `Expert (subject)`.
unknown-role = There is no role called "{ $typed }". Pick one from the list, such as Solo or Fixer.
unknown-modifier = There is no modifier called "{ $typed }". Pick one from the list, or give a number such as `-2`.
unknown-cover = There is no cover called "{ $typed }". Pick one from the list, or give its SP.
unknown-template = No template and no NPC is called "{ $typed }". Pick one from the list, such as Ganger.
unknown-saved_roll = You have no saved roll called "{ $typed }". `/me show` lists yours.
did-you-mean = Did you mean: { $names }?
ambiguous = "{ $typed }" could be { $names }. Type more of the name.
suggest-their-turn = their turn
suggest-distance = { $metres } m
suggest-group = { $count } characters
suggest-skill = { $total } { $level ->
        [0] (untrained)
       *[other] (level { $level })
    }
name-empty = A name needs at least one letter or digit.
name-too-long = A name can be { $most } characters long at most. Shorten it.
name-taken = There is already a character called { $name } here. Choose another name.

## Limits

limit-characters = A campaign holds { $most } characters at most. Make room with `/character delete`.
limit-weapons = A character has { $most } weapons at most. Make room with `/weapon remove`.
limit-armor = A character has { $most } pieces of armor at most. Make room with `/armor remove discard:true`.
limit-skills = A sheet holds { $most } skills at most. Set one to 0 to take it off.
limit-items = A catalogue holds { $most } items at most. Make room with `/catalog remove`.
limit-combatants = A fight or a list holds { $most } characters at most. Name fewer, or take some out with `/fight leave`.
limit-fights = A campaign runs { $most } fights at once at most. End one with `/fight end`.
limit-targets = One attack has { $most } targets at most. Name fewer.
limit-saved_rolls = You can save { $most } rolls at most. Make room with `/me forget`.
limit-gms = A campaign has { $most } GMs at most. Remove one first.
flaw = { $subject }: { $field } is impossible or past its limit, so nothing was changed. Correct it and try again.

## Undo and the log

cmd-undo = Take back your last change in this channel; a GM takes back anyone's
    .entry = The number of a command in /log, instead of the last one
    .back = GM: also take back everything that came after it
cmd-redo = Bring back what was just undone, with the same dice
    .undo = The number of an undo in /log, instead of the last one
cmd-log = What has happened in this campaign
    .before = Show what came before this number
button-undo = Undo
button-redo = Redo
button-undo-back = Undo back to here ({ $count })
button-details = Details
button-older = Older
details-gm-only = A GM sees the NPCs' numbers here too.
button-reveal = Reveal
button-view = View
undoer-caller = whoever did it
undoer-gm = a GM
undoer-nobody = nobody
undone = Undone: { $what }
undone-below = Undone
undone-several = Undone: { $count } commands
redone = Redone: { $what }
redone-below = Redone
redone-several = Redone: { $count } commands
undo-nothing = { $gm ->
        [yes] There is nothing
       *[no] You have nothing
    } to undo in this channel. `/log` shows what has happened.
undo-too-old = That cannot be undone: it changed nothing, or is too old. The last { $kept } changes are kept, or fewer if they take over { $size } MiB. A GM can put things right with `/set`.
undo-already = That has been undone already. `/redo` brings it back.
undo-not-yours = Only a GM can undo someone else's command. Ask one.
undo-rolled = Only a GM can undo this, because the bot rolled dice in it or it was a GM's doing. Ask one.
undo-final = This cannot be taken back: { $what }. A GM can put things right with `/set` or `/money`.
undo-in-the-way = A later command is in the way: { $what } (number { $number } in `/log`). Undo that first{ $gm ->
        [yes] , or undo everything back to here.
       *[no] , or ask a GM to undo back to here.
    }
undo-not-alone = That cannot be undone alone, since something that it needs is gone. { $gm ->
        [yes] Undo
       *[no] Ask a GM to undo
    } everything back to: { $what } (number { $number } in `/log`).
undo-no-longer-fits = Too much has changed since for that to be undone. A GM can put things right with `/set`.
redo-nothing = There is nothing to redo.
redo-not-yours = Only a GM can redo that. Ask one.
redo-no-longer-fits = Things have changed since that was undone, so it cannot be redone. Give the command again.
log-title = Campaign log
log-empty = Nothing has been logged here yet.
log-line = { $number } { $user }: { $what }{ $undone ->
        [yes] {" "}(undone)
       *[no] {""}
    }
log-gm-only = something behind the GM's screen
log-secret-roll = A secret roll
revealed = Rolled in secret, and now revealed.
reveal-not-yours = Only whoever made a secret roll can reveal it.
secret-and-blind = A roll is either `secret` (only you see it) or `blind` (only the GM does). Choose one.
blind-roll = A blind roll
blind-roll-by = { $user } rolled for the GM's eyes only.

## The campaign

cmd-campaign = The campaign of this channel
cmd-campaign-start = Become the GM of this channel's campaign, if it has none
cmd-campaign-gm = Add or remove a GM
    .user = Who
    .remove = Remove them instead
cmd-campaign-link = Let this channel share another channel's campaign
    .channel = A channel of that campaign
    .bring = Take this channel's characters and gear along
cmd-campaign-show = This campaign's GMs, channels and rules
cmd-campaign-delete = Erase this campaign for good, after a confirmation
campaign-founded = This channel now has a campaign of its own, which its threads share.
campaign-nearby = To play in the campaign of { $channel } instead, its GM can press Join campaign{ $several ->
        [yes] {" "}{ $number }.
       *[no] .
    }
button-join-campaign = Join campaign{ $several ->
        [yes] {" "}{ $number }
       *[no] {""}
    }
campaign-started = The campaign has a GM
campaign-started-by = { $user } runs the game. Next: each player picks a role in `/help`, and the GM uses `/npc spawn` and `/fight start`.
campaign-has-gm = This campaign already has a GM: { $gms }. They, or anyone with Manage Server, can add you with `/campaign gm`.
gms-changed = The GMs have changed
gm-added = { $user } is now a GM.
gm-removed = { $user } is no longer a GM.
gm-is-not = { $user } is not a GM here. `/campaign show` says who is.
gm-is-already = { $user } is a GM already. To remove them, add `remove:true`.
campaign-title = This campaign
campaign-none = No campaign here yet
campaign-none-yet = Nothing is saved in this channel yet. `/campaign start` or `/character create` begins a campaign.
campaign-gms = GM: { $gms }
campaign-channels = Channels: { $channels }
campaign-rules = Rules: { $rules } (see `/rules show`)
campaign-holds = Player characters: { $players } · known NPCs: { $npcs } · gear of its own: { $items }
link-no-other = This server has no other campaign to link to. Start one with `/campaign start`.
link-which = This server has several campaigns, in { $channels }. Say which with `channel`.
link-no-campaign = { $channel } has no campaign. Name a channel that has one; for a thread, its parent.
link-already = This channel already shares the campaign of { $channel }.
link-needs-both = Linking takes a GM of both campaigns. Ask one to do it, or to add you with `/campaign gm`.
link-in-fight = A fight or a showdown is going on here. End it first.
link-would-orphan = This channel is the only way to its characters and gear, so linking would orphan them. Take them along with `bring:true`, or delete them first.
button-bring = Link and take them along
linked = Channel linked
linked-to = This channel now shares the campaign of { $channel }.
linked-brought = Its characters and gear came along.
delete-ask = Delete this campaign for good?
delete-warning = That erases its { $characters ->
        [one] one character
       *[other] { $characters } characters
    }, rules, catalogue and log, in every linked channel, and cannot be undone. `/campaign export` makes a copy first.
button-delete-for-good = Delete for good
deleted = The campaign is deleted
deleted-by = { $user } erased it, with all that it held.

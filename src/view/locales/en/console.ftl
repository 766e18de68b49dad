## The prompt

console-welcome = /help shows the way, :help explains the console, and :demo plays a short fight. Tab completes.
console-saved-in = Your game is saved in { $path }.
console-unsaved = Nothing is saved in this session.
console-private = (private)
console-file = File: { $path }
console-completions = Completions
console-form = Send it with { $usage }
console-field-example = ({ $example })
console-field-value = (now: { $value })

## :help

console-help-title = The console
console-help = Type commands as in Discord, such as /armor wear item:Flak Vest character:Nelly. You may leave out the first option's name. These stand in for Discord itself:
directive-press = Press the newest button with this label, or pick it from a menu.
directive-submit = Fill in the open form.
directive-as = Be another user. The first is gm, the GM.
directive-channel = Go to another channel. The first is table.
directive-thread = Go to a thread of this channel.
directive-server = Go to another server. The first is console.
directive-dm = Go to your direct messages.
directive-lang = Change your language.
directive-forms = Be asked for damage and locations after a typed roll, or not.
directive-complete = List what Tab would offer.
directive-demo = Watch a short fight.
directive-help = Show this page.
directive-quit = Leave. So does Ctrl-D.

## Mistakes

console-usage = Write it as { $usage }.
console-line-too-long = That line is longer than { $most } bytes. Put long text in a file, and pass its path.
console-unknown-directive = The console does not know :{ $typed }. Type :help for what it does know.
console-unknown-command = There is no command /{ $typed }. /help lists them all.
console-needs-subcommand = Choose one of { $commands }.
console-no-options = This command takes no options, so leave out "{ $typed }".
console-unknown-option = There is no option { $typed } here, only { $known }. If it is part of a value, put the value in quotes.
console-option-twice = { $option } is given twice. Give it once; if the second is part of a value, put the value in quotes.
console-open-quote = The quote after { $option } is never closed. Add one at the end of the value.
console-no-button = You can see no button "{ $label }".
console-newest-buttons = The newest are: { $labels }.
console-no-form = No form is open. Use the command or button that opens it first.
console-field-missing = The form needs a value for { $option }.
console-unreadable = Cannot read { $path }: { $cause }. Check the path.

## The demo

demo-offer = New here? Watch a short demo fight? [Y/n]
demo-pause = Enter goes on, q stops:
demo-character = Nelly is a solo. Four lines give her a sheet, two layers of armor and a gun.
demo-enemies = Two gangers step out of an alley, and everyone rolls initiative.
demo-burst = One command is a whole attack. The players see what it did to an NPC, but not his numbers.
demo-answer = The other ganger shoots back. On a player's character, every step can be checked.
demo-undo = Her card shows where she stands. And whatever happens, the GM can take it back.
demo-end = That was the demo, and none of it was saved. Your turn: try /character create name:YourName role:Solo, or /help.

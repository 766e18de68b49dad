## Mistakes in dice notation

number-thousands = { $thousands },{ $rest }
dice-error-empty = There is nothing to roll. Try `1d10+14` or `2d6+1`.
dice-error-too-long = A roll can be { $most } characters long at most. Shorten it.
dice-error-too-deep = Brackets can go { $most } levels deep at most. Leave some out.
dice-error-too-many-dice = A roll can throw { $most } dice at most, counting repeats, rerolls and explosions. Roll fewer.
dice-error-too-many-sides = A die can have { $most } sides at most. Use a smaller one.
dice-error-repeats = A roll can be repeated 1 to { $most } times, as in `6#4d6kh3`.
dice-error-overflow = That comes to a number too large to work with (more than 18 digits). Use smaller numbers.
dice-error-division-by-zero = That can divide by zero. Divide by something that is never 0.
dice-error-missing-value = A number, dice or a name is missing at the mark. Add one, as in `1d10 + 5`.
dice-error-missing-sides = Dice need their number of sides straight after the `d`, as in `2d6` or `d%`.
dice-error-zero = A roll needs at least one die with at least one side, as in `1d6`.
dice-error-missing-faces = Say which faces are meant, with no space: `ro1`, `rr<3` or `cs>=7`.
dice-error-unclosed = This bracket is never closed. Add a `)`.
dice-error-unopened = This bracket was never opened. Take it out, or add a `(`.
dice-error-fraction = Dice take whole numbers only. For one and a half times, write `*3/2`.
dice-error-unknown-name = That is neither dice nor a stat or skill of your active character. Write dice as in `1d10+14`, put a label after them, and see `/character show` for the names.
dice-error-unknown-modifier = That is no modifier here. `!`, `kh`, `kl`, `dh`, `dl`, `ro`, `rr` and `cs` follow their dice straight away, as in `4d6kh3+2`. A label needs a space before it, or `#` if it looks like a modifier.
dice-error-repeated-modifier = Dice take one `!`, one reroll and one count at most. For several faces use a comparison, as in `ro<3`.
dice-error-keep = That keeps no dice, or more than are rolled. Roll more than you drop, as in `4d6kh3`.
dice-error-endless = That would never end, since every face is rerolled or explodes. Leave a face that stands.
dice-error-bare-reroll = `r` means different things in other bots. Write `ro1` to reroll a 1 once, or `rr1` to reroll until it is gone.
dice-error-bare-x = `x` means different things in other bots. Write `2d6*10` to multiply, `3#2d6` to repeat, or `1d10!` to explode.
dice-error-bare-comparison = A bare comparison means different things in other bots. Write `5d10cs>=7` to count successes, or use `/check` to roll against a difficulty.
dice-error-ambiguous = That means different things in other bots. Pick the one that you want.
dice-error-foreign = Another bot rolls that in a way that this one does not. Use `!` to explode, `kh3` to keep and `cs>=7` to count; an exploded die is kept as one die. If it is only a label, put `#` before it.
dice-error-mismatched = Those modifiers do not go together. `f1` needs a count, as in `6d10cs>=7f1`, and `i1` takes neither a count nor a keep.
dice-instead = Write it here as: { $lines }
dice-error-leftover = This looks like dice or arithmetic, but would not count. Join it to the roll with `+` or `-` before any words, or put it in `label` if it is only a note.
dice-error-not-a-formula = Damage is plain dice and a number, such as `2d6+1`, or just a number.
dice-error-formula-too-big = Damage can have { $dice } dice of { $sides } sides and a bonus of { $bonus } at most. Use less.

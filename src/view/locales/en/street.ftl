street-someone = someone
street-bought = { $name } buys { $item } for { $price }
street-needs-words = { $option } needs at least one letter or digit.

## Money

cmd-money = Show a character's money and ledger, add to it or spend it, or pay someone
    .amount = What is gained, or with a minus spent, such as 250 or -37.50
    .to = Pay the amount to this character, or to each of several
    .note = What it is for
    .character = Whose money; several with commas, or party. By default your active one
money-thousands-mark = ,
money-decimal-mark = {"."}
money-amount = { $amount } eb
money-not-an-amount = That is no amount of money. Write it as `250` or `37.50`.
money-ambiguous = In an amount such as `1.234`, the mark could mean thousands or decimals. Write `1234`, or `1.23`.
money-too-precise = Money has two decimals at most. Round it, as in `37.50`.
money-too-large = The largest amount is { $most }. Give a smaller one.
money-negative-price = A price cannot be below 0. Give `0` for a gift.
money-needs-amount = Give an `amount`: `250` gains that, `-250` spends it, and `250` with `to` pays it to someone.
money-balance = { $name } has { $amount }
money-booked = { $name } { $gained ->
        [yes] gains
       *[no] spends
    } { $amount }
money-paid = { $name } pays { $other } { $amount }
money-paid-to-each = { $name } pays { $amount } each to { $names }
money-paid-by-each = { $names } each pay { $other } { $amount }
money-booked-each = { $amount } each { $gained ->
        [yes] for
       *[no] from
    } { $names }
money-of = The money of { $names }
money-lists-on-both-sides = Several can pay one, and one can pay several. Name one character as `character` or as `to`.
money-income = Income: { $amount } a month, next { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }
money-hint = Nothing is booked yet. Try `/money amount:500 note:advance`.
money-older = … and { $count } earlier
money-party = { $from ->
        [yes] from
       *[no] to
    } { $name }
money-for-sheet = set on the sheet
money-for-income = income{ $months ->
        [one] {""}
       *[other] {" "}for { $months } months
    }
money-for-bought = bought { $item }
money-for-sold = sold { $item }
money-for-built = parts for { $item }
money-for-showdown = showdown

## The calendar

cmd-calendar = The campaign's calendar
cmd-calendar-advance = Let time pass: effects end, wounds heal, incomes are paid and licences arrive
    .days = How many days
    .hours = How many hours
    .minutes = How many minutes
    .anyway = Do not ask first about anyone who is dying
cmd-calendar-show = Today's date, the next payday, and licences on their way
calendar-button-anyway = Pass the days anyway
calendar-day = Day { $day }
calendar-passed = { $days ->
        [one] A day passes
       *[other] { $days } days pass
    }: it is day { $day }
calendar-outlook = Payday is { $payday ->
        [one] tomorrow
       *[other] in { $payday } days
    }, and everyone is a year older { $year ->
        [one] tomorrow
       *[other] in { $year } days
    }.
calendar-issued = the licence { $what } has arrived
calendar-voided = { $what } is refused, for a felony on the record
calendar-healed = heals { $bruise ->
        [0] { $kill }
       *[other] { $kill } kill and { $bruise } bruise
    } ({ $wound })
calendar-earned = earns { $amount } and has { $balance }
calendar-aged = is now { $age }

## The tailor

cmd-tailor = Price a garment by the book and by Realityhack's rule, and buy it as armor
    .garment = Such as jacket, vest or trenchcoat
    .leather = Make it of leather
    .quality = From poor to superchic; by default average
    .style = From generic to high fashion; by default generic
    .options = Extras, such as: light panels, reactimesh
    .sp = Armor it to this SP
    .buy = Pay the campaign's price, and put it on
garment-weight-light = light
garment-weight-medium = medium
garment-weight-heavy = heavy
tailor-unknown-garment = The tailor makes no "{ $typed }". Choose from: { $names }.
tailor-unknown-quality = "{ $typed }" is no quality. Choose from: { $names }.
tailor-unknown-style = "{ $typed }" is no style. Choose from: { $names }.
tailor-unknown-option = "{ $typed }" is no option. Choose from these, with commas between them: { $names }.
tailor-no-leather = { $garment } does not come in leather. Leave `leather` out, or take a vest, a jacket or a coat.
tailor-too-much-armor = { $garment } is a { $weight } garment, and carries SP { $most } at most. Lower `sp`{ $heaviest ->
        [yes] .
       *[other] , or take a heavier garment.
    }
tailor-priceless = This price list gives { $garment } an impossible price. Tell whoever hosts this bot.
tailor-quote = { $garment }: { $book } by the book, { $additive } additive
tailor-leather = leather
tailor-lining = SP { $sp } at
tailor-start = Start: { $working } = { $start }
tailor-multipliers = Multipliers: { $multipliers }
tailor-price = { $book ->
        [yes] Book
       *[no] Additive (Realityhack)
    }: { $working } = { $price }{ $charged ->
        [yes] {" "}← the price here
       *[no] {""}
    }
tailor-armor = Soft armor: SP { $sp }, EV { $ev }, on { $covers }{ $rounded ->
        [yes] ; priced as SP { $row }
       *[no] {""}
    }
tailor-name = Tailored { $leather ->
        [yes] Leather{" "}
       *[no] {""}
    }{ $garment }
tailor-worn = Worn outermost. SP now: { $sp }{ $penalty ->
        [0] {""}
       *[other] {" "}· REF -{ $penalty }
    }
tailor-stowed = It would be a fourth layer, so it is put away. Take something off with `/armor remove`, then `/armor wear` { $item }.
tailor-button-buy = Buy

## Showdowns

cmd-gamble = The Gambler's showdown: a game of bluff with private hands
cmd-gamble-showdown = Challenge another character to a showdown, for eurobucks or a stake in words
    .opponent = Whom to challenge
    .ante = What each puts in at the start, in eb; by default 10
    .limit = The most that each can put in, in eb; by default ten antes
    .stake = What else is played for, in words
cmd-gamble-show = Post a running showdown again, with its buttons
    .character = Whose showdown; by default yours
cmd-gamble-raise = Raise by an amount of your choice, or in words
    .amount = By how much; by default an ante
    .stake = What you add to the stake, in words
    .character = Who raises; by default whom you play
cmd-gamble-threaten = Threaten with real dice: a facedown that takes 3 off the loser's hand
    .character = Who threatens; by default whom you play
showdown-button-accept = Accept
showdown-button-decline = Decline
showdown-button-hand = My hand
showdown-button-raise = Raise
showdown-button-call = Call
showdown-button-fold = Fold
showdown-button-read = Read
showdown-button-threaten = Threaten
showdown-button-abandon = Abandon
showdown-raise-by = Raise by…
showdown-title = The showdown goes on
showdown-challenge = { $name } challenges { $other } to a showdown
showdown-terms = Ante { $ante }, limit { $limit } each
showdown-stakes = At stake: { $stakes }
showdown-how = Each gets a private hand of 3d10 + half their Lucky Sense. In turn, raise, call or fold; before that, you may read the other once, and threaten once.
showdown-credit = The Gambler and Lucky Sense are © Karsten, cyberpunk2020.de. The showdown, and where Lucky Sense applies, are Firefight's own rules.
showdown-dealt = { $name } accepts, and the hands are dealt
showdown-staked = { $amount } in
showdown-raises-left = { $count ->
        [0] no raise
        [one] 1 raise
       *[other] { $count } raises
    } left
showdown-shaken = hand -{ $penalty }
showdown-has-read = has read
showdown-has-threatened = has threatened
showdown-turn = { $name } to move.
showdown-to-call = A call costs { $amount }; the limit is { $limit }.
showdown-raised = { $name } raises{ $named ->
        [yes] {" "}by { $what }
       *[no] {" "}the stakes
    }
showdown-hand = { $name }'s hand is { $worth }
showdown-lucky-sense = half Lucky Sense { $bonus }
showdown-threat = threats { $penalty }
showdown-scale = Only you see this. 3d10 run from 3 to 30, and half of all are 17 or more.
showdown-your-read = Your read: { $tell }
showdown-reads = { $name } tries to read { $other }
showdown-tell-higher = { $name }'s hand seems higher than yours.
showdown-tell-not_higher = { $name }'s hand seems no higher than yours.
showdown-tell-nothing = { $name } gives nothing away.
showdown-read-may-lie = A good bluff looks just like the truth. It is still your move.
showdown-threatened = { $won ->
        [yes] { $name } stares { $other } down, and { $other }'s hand loses { $penalty }
       *[no] { $other } stands firm, and { $name }'s hand loses { $penalty }
    }
showdown-roll = { $name }: { $working }{ $fumble ->
        [yes] , a fumble
       *[no] {""}
    }
showdown-ended = { $name } { $called ->
        [yes] calls
       *[no] folds
    }, and { $result }
showdown-wins = { $other ->
        [yes] { $name }{" "}
       *[no] {""}
    }wins{ $money ->
        [yes] {" "}{ $amount }
       *[no] {""}
    }
showdown-tie = it is a tie: the stakes go back
showdown-hands-stay-hidden = The hands stay hidden for good.
showdown-short-call = { $name } could not match the stake, and played for all they had. The rest went back.
showdown-stays = { $name } did not match the last raise, and played for what they had staked. The rest went back.
showdown-no-way-out = { $name } is in a showdown. Play it to its end first, or ask a GM.
showdown-offers-to-leave = { $name } offers to abandon the showdown; { $other } can agree with Abandon
showdown-abandoned = The showdown of { $name } and { $other } is { $dealt ->
        [yes] abandoned, and the stakes go back
       *[no] called off
    }
showdown-limit-below-ante = The limit cannot be below the ante of { $ante }. Raise `limit`, or lower `ante`.
showdown-nothing-at-stake = Nothing would be at stake. Give an `ante` or a `limit` above 0, or a `stake` in words.
showdown-which = { $any ->
        [yes] Several showdowns are running. Say whose with `character`.
       *[no] There is no such showdown. Start one with `/gamble showdown`.
    }
showdown-not-playing = You have no seat in this showdown. Start your own with `/gamble showdown`.
showdown-not-yours-to-accept = That is for { $name } to accept. To withdraw, press Decline.
showdown-not-your-hand = Only the player who was dealt { $name }'s hand may look at it or read for it. Not even a GM may.
showdown-moved-on = There has been a raise since this message. Use the newest one, or `/gamble show`.

## Refusals

denial-too-poor = That takes { $needed }, and { $name } has { $has }. `/money amount:…` books more.
denial-cannot-pay = { $name } cannot pay that. Ask the GM.
denial-too-rich = That would take { $name } past the largest amount that a sheet holds. Give a smaller one.
denial-with-oneself = That takes two characters. Name another.
denial-end-of-calendar = The calendar ends after 500 years. Let fewer days pass.
denial-playing = { $name } is in a showdown already. Finish or abandon that first: `/gamble show` has its buttons.
denial-showdown-over = That showdown is over. Start another with `/gamble showdown`.
denial-not-dealt = No hands are dealt until { $name } presses Accept.
denial-already-dealt = The hands are dealt already. `/gamble show` has the buttons.
denial-void = This showdown had ended, and its hands were destroyed. Press Abandon to return the stakes, or `/redo` the end.
denial-out-of-turn = It is { $name }'s turn. Wait for their move.
denial-no-raises-left = { $name } has raised { $most } times, which is the most. Call or fold.
denial-at-limit = The stake has reached the limit. Call or fold.
denial-raise-size = { $money ->
        [yes] A raise is above 0 and, to keep to the limit, { $room } at most.
       *[no] This showdown is not for money. Raise with `stake`, in words.
    }
denial-raise-too-dear = That raise takes { $needed }, which { $name } does not have. Raise by less, call or fold.
denial-already-read = { $name } has had their one read. My hand shows what it told.
denial-already-threatened = { $name } has made their one threat. Raise, call or fold.

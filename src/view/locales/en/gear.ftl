## Rules and limits

setting-weight = weight
    .about = whether what a character carries is only shown, or slows them
setting-resale = resale
    .about = the percentage of the list price that selling pays
cause-overloaded = overloaded
limit-stacks = A character has { $most } stacks of gear at most. Sell or drop one first.
limit-count = A stack holds { $most } at most. Give a smaller count.
limit-notes = A character or a campaign has { $most } notes at most. Remove one first.
gear-kg = { $kg } kg
gear-pack = { $figures } for { $pack }

## Ammunition

impossible-used-up = A thrown { $weapon } is gone for good. { $name } gets more with `/gear buy` or `/gear add`.
impossible-no-rounds = { $name } carries no { $rounds } for the { $weapon }. Get some with `/gear buy` or `/gear add`, or change to another kind with `/weapon load`.
gear-grenades = { $left } left
gear-rounds-left = { $count ->
        [one] 1 more round
       *[other] { $count } more rounds
    }
gear-magazines-left = { $count ->
        [0] no spare magazine
        [one] 1 spare magazine
       *[other] { $count } spare magazines
    }

## /gear

cmd-gear = Whatever a character owns: gear, ammunition, weapons and armor
cmd-gear-add = Add something for free, from the catalogue or by any name
    .item = Such as Rope, Uzi or 9 mm ammo, or a name of your own
    .count = How many; by default one, or a box of rounds
    .weight = What one weighs, in kg
    .price = The list price of one
cmd-gear-buy = Buy gear, ammunition, a weapon or armor
    .item = Such as Rope, Uzi, 9 mm ammo or Uzi ap ammo
    .count = How many; by default one, or a box of rounds
    .price = The price of them all, if the GM names another than the list's
    .black_market = For a gun: buy it with no licence, unregistered
cmd-gear-sell = Sell something for a share of its list price
    .item = What to sell
    .count = How many; by default one, or a box of rounds
    .price = The price of them all, if the GM names another
    .black_market = For a gun: sell it without the police knowing
cmd-gear-give = Give something to another character
    .item = What to give
    .to = Who gets it
    .count = How many; by default one, or a box of rounds
    .black_market = For a gun: hand it over without the police knowing
cmd-gear-drop = Take something off the sheet
    .item = What is used up, lost or thrown away
    .count = How many; by default one, or a box of rounds
cmd-gear-stash = Leave something at home, where it weighs nothing, or fetch it
    .item = What to stash or fetch
    .count = How many; by default all
    .fetch = Take it out of the stash instead
cmd-gear-list = All that a character owns, and what it weighs
unknown-ware = The catalogue has nothing called "{ $typed }". `/catalog show` lists it all, rounds go by their calibre as in `9 mm ammo`, and `/gear add` takes any name.
unknown-belonging = "{ $typed }" is not among that character's things. `/gear list` shows them.
denial-too-few = { $name } has only { $has } of that: { $item }. Give a smaller `count`.
gear-or-your-own = To add it under the name that you typed, give it a `weight` or a `price`.
gear-has-its-figures = { $item } is a weapon or armor, whose weight and price come with it. Leave out `weight` and `price`.
gear-bad-weight = A weight is a number of kilograms from 0 to { $most }, such as `2`, `0.5` or `250 g`.
gear-fetches-nothing = { $item } fetches nothing by the list. Agree on a `price` with the GM, or get rid of it with `/gear drop`.
gear-is-there-already = { $fetch ->
        [yes] None of that is stashed: { $item }. Leave out `fetch` to stash it.
       *[no] All of that is stashed already: { $item }. Add `fetch:true` to take it out.
    }
gear-is-an-implant = { $item } is an implant, which takes a surgeon. Use { $command }.
gear-too-heavy = { $name } would carry { $weight }, and can lift { $lift }. Take less, or make room with `/gear stash` or `/gear drop`.
gear-cannot-lift = { $name } cannot lift that much. Give less.
gear-list = What { $name } owns
gear-none = Nothing yet. Get something with { $commands }.
gear-stash = Stashed
gear-is-stashed = stashed
gear-is-worn = worn
gear-damaged = damaged
gear-load = { $name } carries { $weight } of { $carry }
gear-overloaded = overloaded, at REF -2 and half MA
gear-unlisted = The catalogue does not have that, so it weighs { $weight } and has no price.
gear-sold = { $name } sells { $item } for { $price }
gear-given = { $name } gives { $to }: { $item }
gear-stashed = { $name } { $fetch ->
        [yes] fetches
       *[no] stashes
    }: { $item }
button-put-on = Put it on

## /loot

cmd-loot = Take what the fallen carried, once the GM has released it
    .from = GM: whose, with commas or as Ganger 1-5; by default every fallen NPC's
loot-title = Loot from { $name }{ $others ->
        [0] {""}
        [one] {" "}and one other
       *[other] {" "}and { $others } others
    }
loot-taken = { $name } takes: { $things }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
loot-nothing-left = There is nothing left to take.
loot-pick = Take…
button-take-all = Take all
button-loot = Loot
loot-needs-gm = Only a GM releases loot. `/loot` alone shows what has been released.
loot-still-up = { $name } is neither dead nor helpless. They can hand things over with `/gear give`.
loot-nobody = { $gm ->
        [yes] No fallen NPC has anything on them. To release someone else's things, name them with `from`.
       *[no] There is nothing to take until the GM releases it with `/loot`.
    }
loot-is-gone = That is no longer there to take. `/loot` shows what is.

## The catalogue

cmd-catalog-gear = GM: add or change a piece of everyday gear
    .item = Its name; for a known one, the numbers that you give replace its own
    .cost = Its price in eurobucks
    .weight = What it weighs, in kg; by default 1
    .pack = How many the price and the weight are for; by default one
catalog-section-gear = gear
catalog-no-gear = { $item } is a weapon or armor. Change it with `/catalog add`, or choose another name.

## /note

cmd-note = Notes and contacts, on a character or on the campaign
cmd-note-add = Write down a note or a contact
    .text = What to remember
    .character = Whose note it is; by default your active character's
    .about = The contact, place or job that it is about
    .secret = Only you and the GMs can read it
    .campaign = Put it on the campaign instead of a character
cmd-note-list = A character's notes and the campaign's
    .about = Only those that mention this
cmd-note-remove = Remove a note
    .text = Some of its words, or its number in the list
sheet-page-notes = Notes
notes-added = A new note for { $name }
notes-removed = One note fewer for { $name }
notes-the-campaign = the campaign
notes-campaign = The campaign
notes-secret = { $gm_only ->
        [yes] GMs only
       *[no] secret
    }
notes-none = There are none. Write one with { $command }.
notes-one-place = A note is on a character or on the campaign. Give `character` or `campaign:true`, not both.
notes-secret-needs-character = Only a GM keeps secrets on the campaign. Put yours on a character of your own.
notes-of-the-campaign = That note is the campaign's, so only a GM can remove it.
notes-ambiguous = Several notes fit that: { $numbers }. Give one of these numbers, which `/note list` shows.
notes-unknown = No note has those words or that number. `/note list` shows them.

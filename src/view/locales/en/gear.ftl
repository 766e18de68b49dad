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

## The character card. These have little room.

picture-card-alt = Character card of { $name }: { $wound }, damage { $points }. SP: { $armor }.
picture-lost = { $location } lost
picture-sp = SP
picture-right = R
picture-left = L
picture-btm = BTM { $btm }
picture-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
picture-stunned = stunned
picture-stabilized = stabilised
picture-armor-penalty = Armor: REF { $amount }
picture-skill-penalty = Checks { $amount }
picture-stun-save = Stun save { $amount }
picture-death-save = Death save { $amount }
picture-more-weapons = and { $count } more
picture-mortal = M{ $level }
picture-kill = { $kill } kill
picture-bruise = { $bruise } bruise

## Layers

picture-layers-alt = How the armor layers add up. SP: { $armor }. REF penalty: { $penalty }.
picture-layers = Layers: SP { $sp }
picture-inside-out = On the { $location }, from the inside out
picture-ref = REF { $amount }
picture-higher = higher SP
picture-bonus = layer bonus
picture-ref-costs = REF lost: { $ev } to EV, { $layering } to layering

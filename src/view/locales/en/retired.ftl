# Nothing says these any more, but Details buttons on old messages still name them.

save-body = BODY { $body }
event-scatter = It lands { $metres } m off, in direction { $direction } (1 is straight on, then clockwise to 10). The GM hits whoever is there with `/damage blast:true`.
attack-hits = { $name } hits { $target }{ $hits ->
        [one] {""}
       *[other] {" "}with { $hits } rounds
    }: { $outcome }
suppress-title = { $name } lays down fire: save number { $number }{ $hit ->
        [0] {""}
       *[other] , { $hit } hit
    }

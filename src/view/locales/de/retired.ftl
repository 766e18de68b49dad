# Nothing says these any more, but Details buttons on old messages still name them.

save-body = KPB { $body }
event-scatter = Der Einschlag liegt { $metres } m daneben, in Richtung { $direction } (1 ist geradeaus, dann im Uhrzeigersinn bis 10). Wer dort steht, bekommt von der Spielleitung `/damage blast:true`.
attack-hits = { $name } { $hits ->
        [one] trifft
       *[other] landet { $hits } Treffer bei
    } { $target }: { $outcome }
suppress-title = { $name } legt Sperrfeuer: Schwierigkeit { $number }{ $hit ->
        [0] {""}
       *[other] , { $hit } getroffen
    }

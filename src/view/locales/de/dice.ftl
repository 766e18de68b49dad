## Fehler in der Würfelschreibweise

number-thousands = { $thousands }.{ $rest }
dice-error-empty = Da ist nichts zu würfeln. Versuch `1W10+14` oder `2W6+1`.
dice-error-too-long = Ein Wurf darf höchstens { $most } Zeichen lang sein. Kürze ihn.
dice-error-too-deep = Klammern dürfen höchstens { $most } Ebenen tief gehen. Lass welche weg.
dice-error-too-many-dice = Ein Wurf hat höchstens { $most } Würfel, samt Wiederholungen, Neuwürfen und Explosionen. Nimm weniger.
dice-error-too-many-sides = Ein Würfel hat höchstens { $most } Seiten. Nimm einen kleineren.
dice-error-repeats = Ein Wurf lässt sich 1- bis { $most }-mal wiederholen, etwa mit `6#4W6kh3`.
dice-error-overflow = Dabei kommt eine zu große Zahl heraus (mehr als 18 Stellen). Nimm kleinere Zahlen.
dice-error-division-by-zero = Dabei kann durch null geteilt werden. Teile durch etwas, das nie 0 ist.
dice-error-missing-value = An der Markierung fehlt eine Zahl, ein Würfel oder ein Name. Ergänze das, etwa `1W10 + 5`.
dice-error-missing-sides = Direkt nach dem `W` muss die Zahl der Seiten stehen, etwa `2W6` oder `W%`.
dice-error-zero = Ein Wurf braucht mindestens einen Würfel mit mindestens einer Seite, etwa `1W6`.
dice-error-missing-faces = Gib ohne Leerzeichen an, welche Augenzahlen gemeint sind: `ro1`, `rr<3` oder `cs>=7`.
dice-error-unclosed = Diese Klammer wird nie geschlossen. Ergänze eine `)`.
dice-error-unopened = Diese Klammer wurde nie geöffnet. Lösche sie oder ergänze eine `(`.
dice-error-fraction = Würfe nehmen nur ganze Zahlen. Für das Anderthalbfache schreib `*3/2`.
dice-error-unknown-name = Das ist weder ein Würfel noch ein Attribut oder eine Fertigkeit deines aktiven Charakters. Schreib Würfel wie `1W10+14` und eine Beschriftung dahinter; die Namen zeigt `/character show`.
dice-error-unknown-modifier = Das ist hier kein Zusatz. `!`, `kh`, `kl`, `dh`, `dl`, `ro`, `rr` und `cs` folgen direkt auf die Würfel, etwa `4W6kh3+2`. Vor einer Beschriftung steht ein Leerzeichen, oder `#`, wenn sie wie ein Zusatz aussieht.
dice-error-repeated-modifier = Würfel nehmen höchstens ein `!`, einen Neuwurf und eine Zählung. Für mehrere Augenzahlen nimm einen Vergleich, etwa `ro<3`.
dice-error-keep = So bleibt kein Würfel übrig, oder es sollen mehr bleiben, als geworfen werden. Wirf mehr, als du streichst, etwa `4W6kh3`.
dice-error-endless = Das würde nie enden, weil jede Augenzahl neu geworfen wird oder explodiert. Lass eine stehen.
dice-error-bare-reroll = `r` bedeutet in anderen Bots Verschiedenes. Schreib `ro1`, um eine 1 einmal neu zu werfen, oder `rr1`, bis sie weg ist.
dice-error-bare-x = `x` bedeutet in anderen Bots Verschiedenes. Schreib `2W6*10` zum Malnehmen, `3#2W6` zum Wiederholen oder `1W10!` zum Explodieren.
dice-error-bare-comparison = Ein bloßer Vergleich bedeutet in anderen Bots Verschiedenes. Schreib `5W10cs>=7`, um Erfolge zu zählen, oder würfle mit `/check` gegen eine Schwierigkeit.
dice-error-ambiguous = Das bedeutet in anderen Bots Verschiedenes. Nimm die Schreibweise, die du meinst.
dice-error-foreign = Das würfelt ein anderer Bot auf eine Art, die es hier nicht gibt. `!` explodiert, `kh3` behält und `cs>=7` zählt; ein explodierter Würfel wird als ein Würfel behalten. Ist es nur eine Beschriftung, setz `#` davor.
dice-error-mismatched = Diese Zusätze passen nicht zusammen. `f1` braucht eine Zählung, etwa `6W10cs>=7f1`, und `i1` verträgt weder Zählen noch Behalten.
dice-instead = Hier schreibst du das so: { $lines }
dice-error-leftover = Das sieht nach Würfeln oder Rechnung aus, würde aber nicht zählen. Häng es vor allen Wörtern mit `+` oder `-` an den Wurf, oder schreib es in `label`, wenn es nur eine Notiz ist.
dice-error-not-a-formula = Schaden besteht aus einfachen Würfeln und einer Zahl, etwa `2W6+1`, oder nur aus einer Zahl.
dice-error-formula-too-big = Schaden hat höchstens { $dice } Würfel mit { $sides } Seiten und einen Bonus von { $bonus }. Nimm weniger.

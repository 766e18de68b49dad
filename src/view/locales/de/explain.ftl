## Woher eine Regel stammt

source-book = Grundregelwerk
source-ours = Von uns
source-realityhack = Realityhack
source-pondsmith = Mike Pondsmith (deutsch von Blechpirat)
source-sparky = sparky, nach Schätzungen von R. Talsorian
source-quintanar = Derek Quintanar, Blackhand's Street Weapons (deutsch von Steelrain und Karsten)
source-chromebook = Chromebook 4
source-karsten = © Karsten, cyberpunk2020.de

explain-index = Nach diesen Regeln spielt Firefight
explain-index-marks = Jede Regel nennt ihre Quelle. „Grundregelwerk“ ist das Spiel, wie Fan-Werkzeuge und Foren es wiedergeben, ein Name steht für die Hausregel dieses Autors, und „Von uns“ heißt: Die Quellen lassen eine Lücke, und Firefight musste entscheiden.
explain-pick-from = Regel wählen: ab { $first }…
explain-here = In dieser Kampagne

## Die Themen

topic-checks = Proben
explain-checks-book =
    • Addiere Attribut, Fertigkeit, W10 und Modifikatoren. Erreichst du die Schwierigkeit, gelingt die Probe: leicht 10, mittel 15, schwer 20, sehr schwer 25, fast unmöglich 30. Gegen einen Gegner gewinnt bei Gleichstand der Verteidiger.
    • Eine 10 explodiert und bringt einen weiteren W10. Eine 1 auf dem ersten Würfel ist ein Patzer und misslingt immer.
    • Jeder Punkt Glück, den du vor dem Wurf einsetzt, gibt +1. Die Spielleitung füllt den Vorrat auf.
    • Die zweite Aktion in einer Runde hat -3.
explain-checks-realityhack =
    • Würfle 2W10 statt des W10. Die Ergebnisse liegen etwa 5 höher, also lohnt es sich, auch die Schwierigkeiten zu verschieben.
explain-checks-ours =
    • Mit 2W10 patzen zwei Einsen, und zwei Zehnen explodieren.
    • Weitere Aktionen summieren sich: Die dritte hat -6.
    • Eine Probe zählt nur in deinem eigenen Zug als Aktion, und nie, wenn die Spielleitung sie verlangt oder die Fertigkeit eine Reaktion ist, etwa Wahrnehmung. Patzt der Verteidiger, verliert er. Glück hilft dem ersten von mehreren Würfen.
    • Die Verschiebung der Schwierigkeit gilt für jeden Wurf ohne Gegner.

topic-fumbles = Patzer
explain-fumbles-book =
    Nach einem Patzer entscheidet ein W10, was noch schiefgeht. Bei 1-4 nichts.
    • Kampf: Bei 5 fällt die Waffe, bei 6 löst sich ein Schuss, bei 7 klemmt sie einen Zug lang, 8 trifft dich, 9-10 einen Freund. Eine Schusswaffe entgeht 6 und 7 mit einem Wurf über ihrer Hemmungszahl.
    • Athletik: 5-7 bringt 1 Schaden und einen Betäubungswurf, 8-10 bringt 1W6 und einen Betäubungswurf mit -1.
    • TECH: 5-7 erschwert den nächsten Versuch um 5, 8-10 ruiniert das Stück.
    • EMP: 5-6 gibt -4 auf die nächste EMP-Probe, 7-10 schafft dir einen Feind.
    • INT: Bei 5-7 musst du dich mit -2 herausreden, bei 8-10 merken es alle.
    • Automatikwaffen nutzen diese Tabelle nicht. Sie klemmen 1W6 Züge lang, wenn ein W10 höchstens 3 (sehr zuverlässig), 5 (Standard) oder 8 (unzuverlässig) zeigt.
explain-fumbles-ours =
    • Außerhalb des Kampfes patzen REF und MA auf der Athletik-Tabelle; COOL, ATTR, LUCK und BODY haben keine.
    • Ein Freund ist jemand auf deiner Seite des Kampfes, Spieler oder NSC.
    • Dein nächster Angriff hebt eine gefallene Waffe auf, für eine zusätzliche Aktion. Eine Hemmung zählt deine eigenen Züge; außerhalb eines Kampfes behebt Nachladen sie.

topic-stats = Attribute und BTM
explain-stats-book =
    • Attribute beginnen bei 2 bis 10, Cyberware hebt sie weiter. Fertigkeiten reichen von 0 bis 10.
    • Der BTM geht von jedem Treffer ab. Körperbau bis 2 gibt 0; 3-4 gibt 1; 5-7 gibt 2; 8-9 gibt 3; 10 gibt 4; mehr gibt 5. Ein Bogen darf einen eigenen Wert festlegen.
    • Nahkampfschaden nach Körperbau: bis 2 ist -2; 3-4 ist -1; 5-7 ist 0; 8-9 ist +1; 10 ist +2; 11-12 ist +4; 13-14 ist +6; mehr ist +8.
    • Zuerst senkt die Panzerung die Reflexe, dann senken Wunden den Rest.
    • Menschlichkeit beginnt bei EMP × 10, und je volle 10 verlorene Punkte kosten 1 EMP.
explain-stats-realityhack =
    • Attribute können von 0 bis 20 reichen.
explain-stats-ours =
    • Auf dieser Skala nutzen Proben und Rettungswürfe den vollen Wert, Tabellen die aufgerundete Hälfte.
    • REF sinkt nie unter 1.

topic-layers = Panzerung in Lagen
explain-layers-pondsmith =
    • Zwei Lagen zählen als der höhere Panzerungswert (SP) plus ein Bonus nach ihrem Unterschied: 0-4 gibt 5; 5-8 gibt 4; 9-14 gibt 3; 15-20 gibt 2; 21-26 gibt 1; mehr gibt nichts.
    • Gerechnet wird von innen nach außen, Implantate zuerst. Die Reihenfolge zählt: 10, 14, 20 ergibt 25, umgekehrt sind es 27.
    • REF sinkt um die Behinderung aller Stücke, dazu um 1, wenn eine Trefferzone zwei Lagen hat, oder um 3 bei drei Lagen. Hautverstärker zählt dabei nicht mit.
explain-layers-book =
    • Eine Trefferzone trägt drei Lagen, Hautverstärker eingerechnet, und nur eine darf hart sein.
    • Trefferzone mit W10: 1 Kopf, 2-4 Torso, 5 rechter Arm, 6 linker Arm, 7-8 rechtes Bein, 9-10 linkes Bein.
explain-layers-realityhack =
    • Jedes Stück kann vor dem Zusammenrechnen auf zwei Drittel seiner SP gekürzt werden.
explain-layers-ours =
    • Zwei Drittel werden kaufmännisch gerundet. Deckung und BTM behalten ihre Werte.
    • Ein Treffer nutzt alle Stücke seiner Zone ab, auch zwischen den Kugeln einer Salve. Die Abnutzung endet bei SP 0 und übersteht geänderte Einstellungen.
    • Ein Stück mit SP 0 gibt keinen Bonus, behindert aber weiter und zählt als Lage.
    • Die Reihenfolge: Kürzung, Abnutzung, Klinge, Lagen, Deckung, Munition.

topic-damage = Schaden nach Grundregelwerk
explain-damage-book =
    • Die SP gehen vom Schaden ab. Bleibt nichts übrig, war es das.
    • Die Munition verändert den Rest, ein Kopftreffer verdoppelt ihn. Ob vor oder nach dem BTM, halten Gruppen verschieden: 20 gegen SP 14 und BTM 3 ergibt 9 oder 6.
    • Der BTM geht ab, aber 1 Punkt bleibt. Die Panzerung verliert dort 1 SP.
    • Ab 9 Punkten ist ein Kopftreffer tödlich. Ein Arm oder Bein geht verloren, mit einem Todeswurf auf Tödlich 0 oder schlimmer.
    • Betäubungsschaden verwundet nicht, verlangt aber einen Betäubungswurf, wenn er die Panzerung durchdringt.
    • Ein Cyberglied nimmt Strukturpunkte statt Wunden, ohne BTM und ohne Rettungswürfe. Bei 20 fällt es aus, bei 30 ist es zerstört.
explain-damage-ours =
    • Munition drückt einen durchgegangenen Treffer nie unter 1.
    • Betäubungsschaden nutzt keine Panzerung ab.

topic-wounds = Wunden und Rettungswürfe
explain-wounds-book =
    • Je 4 Punkte sind eine Stufe: Leicht, Schwer, Kritisch, dann Tödlich 0 bis 6.
    • Schwer kostet 2 REF. Kritisch halbiert REF, INT und COOL, Tödlich lässt ein Drittel übrig, jeweils aufgerundet.
    • Ein Rettungswurf gelingt, wenn ein W10 höchstens Körperbau plus Modifikator zeigt.
    • Auf jeden Angriff mit Schaden folgt ein Betäubungswurf: mit 0 bei Leicht, je Stufe um 1 schlechter. Misslingt er, bist du außer Gefecht, bis er dir in einem deiner Züge gelingt.
    • Ein Todeswurf fällt an, sobald du Tödlich erreichst, und dann jeden Zug bis zur Stabilisierung, abzüglich der Tödlich-Stufe. Misslingt er, stirbst du.
    • Die Todesstufe steigt jede Minute um 2. Ein Trauma Team holt dich mit einem W10 darüber zurück; bei 10 kann es niemand mehr.
explain-wounds-ours =
    • Eine Salve verlangt einen einzigen Betäubungswurf, auf der zuletzt erreichten Stufe.
    • Mehr als 40 Punkte sind der Tod.
    • Mit Wunden und Prellungen gelten stattdessen die Rettungswürfe und Abzüge jenes Modells.
    • Jede misslungene Wiederbelebung kostet eine Minute.

topic-kill_bruise = Wunden und Prellungen
explain-kill_bruise-realityhack =
    • Schusswaffen, Klingen und Kampfkunst machen Wundschaden (kill), Fäuste und Knüppel Prellschaden (bruise). Eine Wundstufe ist ein 4×4-Raster: Ein Punkt Wundschaden füllt eine Spalte, ein Punkt Prellschaden ein Feld.
    • Panzerung macht aus Wundschaden Prellschaden, einen Punkt je SP. Übrige SP heben Prellschaden auf. Sie verliert 2 SP, wenn Wundschaden durchkam, und 1, wenn nur Prellschaden durchkam.
    • Danach wirkt der BTM genauso, lässt aber mindestens 1 der schlimmeren Art stehen. In seiner Variante hebt er nur Prellschaden auf.
    • 13 Wundschaden gegen SP 9 und BTM 2 ergeben 2 Wund- und 11 Prellschaden.
    • Mit P Punkten haben alle Proben und Angriffe (P - 1) / 2 Abzug.
    • Betäubungswürfe beginnen bei 3 Punkten mit -10, Todeswürfe bei 9 Punkten mit -12. Beide steigen mit jedem zweiten Punkt um 2.
explain-kill_bruise-ours =
    • Punkte sind Wundschaden + Prellschaden / 4. Betäubungsschaden ist Prellschaden.
    • Ein Rettungswurf gelingt, wenn 2W10 plus Modifikator höchstens den Körperbau ergeben.
    • Munition verändert nur den Wundschaden. Ein Kopftreffer verdoppelt beide Arten, auch wenn der Helm hält.
    • Ab 9 Wundschaden ist ein Kopftreffer tödlich, und ein Arm oder Bein geht verloren, mit einem Todeswurf wie bei mindestens 13 Punkten.
    • Realityhacks Beispiel mit 8 Schaden gegen SP 8 endet bei 4 Prellschaden. Nach seiner Regel ergibt das ein Treffer von 6, und wir folgen der Regel.
    • Wechselt eine Kampagne das Modell, gilt bisheriger Schaden als Wundschaden, und Prellschaden zählt weiter.

topic-shields = Menschliche Schilde
explain-shields-sparky =
    • Ein Schild hat 4 × Körperbau an SDP. Seine SP sind sein BTM und seine Torsopanzerung, als Lagen gerechnet.
    • Ein Treffer verliert diese SP, der Rest geht von den SDP ab. Bei 0 ist der Schild verbraucht. Körperbau 8, BTM 2 und Kevlar ergeben SP 14 und SDP 32; ein Treffer von 17 lässt 29 übrig.
    • Er ist Deckung: Er kostet keine REF und bildet keine Lage mit deiner Panzerung.
    • Tote, Betäubte und Bewusstlose hebst du einfach auf. Alle anderen musst du packen, und zwar zu Beginn jedes deiner Züge aufs Neue.
explain-shields-ours =
    • Er deckt dich ganz und wird immer am Torso getroffen. Ein Flankenangriff geht an ihm vorbei, ebenso ein gezielter Schuss auf deinen Kopf; verfehlt der um bis zu 4, trifft er den Schild.
    • Munition und Klingen verändern seine SP, nie seinen Schaden. Ein Treffer über seinen SP nutzt seine Panzerung um 1 ab, mit Wunden und Prellungen um 2.
    • Was seine SDP übersteigt, trifft dich als neuer Treffer, und der Rest einer Salve kommt ungebremst an.
    • Ein lebender Schild nimmt verlorene SDP als Wunden und macht seine Rettungswürfe. Bei SDP 0 stirbt er; bis dahin schützt auch eine Leiche. SDP kehren erst zurück, wenn seine Wunden verheilt sind.
    • Wirst du betäubt oder getötet, lässt du los.

topic-cover = Deckung
explain-cover-book =
    • Deckung ist eine weitere Lage, außen über deiner Panzerung und zusätzlich zu den drei erlaubten.
    • Sie schützt Torso und Beine, wenn die Spielleitung nichts anderes sagt.
explain-cover-ours =
    • Deckung nutzt sich nicht ab. Ein Treffer, der ihre eigenen SP nicht übersteigt, bewirkt nichts, nicht einmal eine Prellung.
    • Das wird entschieden, bevor die Munition zählt. Wer den Kampf verlässt, verlässt die Deckung.

topic-shooting = Schießen
explain-shooting-book =
    • Würfle REF + Fertigkeit + Würfel + Zielgenauigkeit + Modifikatoren gegen die Entfernung.
    • Aufgesetzt (1 m) ist 10 und macht Höchstschaden. Nah (ein Viertel der Reichweite) ist 15, mittel (die Hälfte) 20, weit (die ganze) 25, extrem (die doppelte) 30.
    • Ein gezielter Schuss hat -4 und trifft die gewählte Zone. Er muss ein Einzelschuss sein.
    • Zielen gibt +1 je Runde, bis +3, aber nicht bei Dauerfeuer.
    • Eine Schrotflinte macht bis nah 4W6, auf mittel 3W6 und dahinter 2W6, bei allen in einem 1, 2 oder 3 m breiten Streifen.
    • Eine Explosion trifft alle Genannten.
explain-shooting-ours =
    • Eine Explosion trifft auf die Torsopanzerung und reißt keine Gliedmaßen ab.
    • Nachladen ist eine Aktion.

topic-autofire = Salven, Dauerfeuer und Sperrfeuer
explain-autofire-book =
    • Eine Salve sind drei Schuss, mit +3 bis auf mittlere Entfernung. Trifft sie, schlagen 1W3 ein, jeder mit eigener Zone und eigenem Schaden.
    • Dauerfeuer geht bis zur Feuerfrequenz. Je volle zehn Schuss gibt es bis nah +1, dahinter -1. Jeder Punkt über der Schwierigkeit ist ein Treffer.
    • Mehrere Ziele teilen sich die Schüsse gleichmäßig, mit je einem Wurf.
    • Sperrfeuer: Alle in der Zone würfeln REF + Athletik + Würfel gegen Schüsse / Breite (mindestens 2 m). Wer scheitert, fängt 1W6 Kugeln, solange welche übrig sind.
    • Nach einem Patzer klemmt die Waffe 1W6 Züge lang, wenn ein W10 höchstens 3 (sehr zuverlässig), 5 (Standard) oder 8 (unzuverlässig) zeigt.
explain-autofire-ours =
    • Gelungenes Dauerfeuer trifft mindestens einmal.
    • Eine Salve braucht drei Schuss in der Waffe. Was sich nicht auf die Ziele aufteilen lässt, bleibt im Magazin.
    • Mit `rof_shots: action` ist jeder Schuss einer nicht automatischen Waffe eine Aktion, der zweite hat also -3. Mit `free` sind so viele Schüsse in Folge eine Aktion, wie ihre Feuerfrequenz erlaubt.

topic-ammunition = Munition und Klingen
explain-ammunition-book =
    • Panzerbrechende Munition trifft auf halbe SP, und was durchkommt, zählt halb. 30 gegen SP 10 sind 12 vor dem BTM.
    • Hohlspitzmunition trifft auf doppelte SP, und was durchkommt, zählt anderthalbfach.
    • Eine Klinge halbiert jedes Stück, das sich schneiden lässt, bevor die Lagen gerechnet werden.
    • Eine Monoklinge lässt von weichen Stücken ein Drittel übrig, von harten zwei Drittel.
explain-ammunition-ours =
    • Was eine Klinge durchbringt, wird nicht halbiert.
    • Selbst erfundene weiche Panzerung lässt sich immer schneiden.

topic-recoil = Rückstoß
explain-recoil-quintanar =
    • Das Körperbau-Minimum (KM) einer Waffe ist Basis × Haltung × Feuerart × Sonderfaktor.
    • Basis: Höchstschaden / 5 bei W10, / 6 bei anderen Würfeln, / 4 bei Schrotflinten; 0,3 × Kaliber bei Granatwerfern.
    • Haltung: 2 einhändig, 1 beidhändig, 0,5 mit Schulterstütze, Riemen oder Lafette.
    • Feuerart: 1 für Halbautomatik. Automatik nach Feuerfrequenz: bis 16 sind es 1,75; bis 30 sind es 2; bis 60 sind es 2,5; bis 120 sind es 3; darüber 3,5.
    • Sonderfaktor: 1,5 für Hochdruckgranaten, 1,8 für Gaußwaffen.
    • Jeder fehlende Punkt Körperbau gibt -2 auf den Angriff. Du feuerst höchstens mit halber Feuerfrequenz und würfelst Körperbau + Kraftakt + Würfel gegen das doppelte KM. Misslingt das, nimmt dein Arm je fehlendem Punkt 1 Schaden, an Panzerung und BTM vorbei; bei einem Patzer fällt auch die Waffe.
    • Ein Cyberarm zählt als Körperbau 12, ein Exoskelett als 18. Ein KM bis 9 stört niemanden.
explain-recoil-ours =
    • Gerundet wird nur das Produkt, kaufmännisch. Bei Automatikwaffen zählt ein Einzelschuss 1 und eine Salve 1,75.
    • Der uns vorliegende Text bricht bei einer Ausnahme vom KM 9 ab, darum wendet „strict“ jedes KM an.

topic-rounds = Initiative und Blickduelle
explain-rounds-book =
    • Würfle jede Runde W10 + REF + Kampfsinn + Booster. Wer am höchsten liegt, beginnt.
    • Schnellziehen gibt +3 auf die Initiative und -3 auf den Angriff.
    • Im Blickduell würfeln beide COOL + Ruf + Würfel. Wer verliert, gibt nach oder hat -3 gegen den Sieger, bis er ihn einmal besiegt.
explain-rounds-ours =
    • Der Initiativewürfel explodiert nie. Bei Gleichstand entscheidet REF, dann der Name.
    • Wer wartet, darf jederzeit eingreifen oder handelt zuletzt. Betäubte und Tote verlieren ihren Zug, nach etwaigen Rettungswürfen.
    • Die -3 aus einem Blickduell enden, wenn du eines gegen den Sieger gewinnst oder er zu Boden geht.

topic-melee = Nahkampf
explain-melee-book =
    • Beide Seiten würfeln REF + Fertigkeit + Würfel, bei Gleichstand gewinnt der Verteidiger. Zum Schaden kommt dein Körperbau-Modifikator. Kampfkunst gibt ihren Stilbonus auf den Wurf und ihre Stufe auf den Schaden.
    • Ein Schlag macht 1W3, ein Tritt 1W6. Du kannst auch eine Waffe führen, entwaffnen, packen oder dich befreien.
    • Ein Feger bringt das Ziel zu Fall: -2 auf seinen nächsten Angriff, +2 auf deinen.
    • Wen du gepackt hast, den kannst du werfen (1W6 und ein Betäubungswurf mit -2), festhalten oder würgen (1W6 je Zug, an der Panzerung vorbei).
    • Angesagtes Ausweichen gibt Nahkampfangriffen -2. Eine Parade lenkt den Schaden zuerst in den parierenden Gegenstand, und der Blockbonus eines Stils hilft. Beides kostet -3 auf deine anderen Aktionen.
explain-melee-ours =
    • Verteidigt wird mit dem Besten aus Ausweichen, Athletik, Raufen, Nahkampfwaffen, Fechten und Kampfkunst. Wehrlose würfeln nicht.
    • Ausweichen und Parade gelten bis zum Ende der Runde, und eine Waffe pariert mit SP 10.
    • Ein Wurf beendet den Griff. Würgen trifft den Torso, und der BTM zählt dagegen.

topic-recovery = Stabilisieren und Heilen
explain-recovery-book =
    • Um dich zu stabilisieren, würfelt jemand anderes TECH + Erste Hilfe oder Medizintechnik + Würfel gegen deine Schadenspunkte. Ein Krankenhaus gibt +5, ein Rettungswagen oder Kryotank +3. Dann ruhen die Todeswürfe bis zur nächsten Wunde.
    • Eine Behandlung ist derselbe Wurf, einmal am Tag, muss die Punkte aber übertreffen.
    • Behandelt heilst du nach Erster Hilfe einen halben Punkt am Tag, nach Medizintechnik einen ganzen. Speedheal und Nanotech geben je einen dazu.
explain-recovery-ours =
    • Jeden Tag verschwinden vier Felder Prellschaden, ob behandelt oder nicht.
    • Eine Behandlung wirkt, bis du geheilt bist oder neu verwundet wirst.
    • Wer behandelt, hat pro Tag und Patient einen Versuch.

topic-licenses = Waffenscheinklassen
explain-licenses-realityhack =
    Ein Waffenschein hat eine Klasse, die sagt, wie du in der Stadt tragen darfst, und einen Typ, der sagt, was.
    • A, Besitz: im Koffer, zu Hause oder auf dem Schießstand.
    • B, Offenes Tragen: auch offen.
    • C, Verdecktes Tragen: auch verdeckt.
    • D, Sicherheitszonen, offen: offen, selbst in Flughäfen und Behörden, aber nie verdeckt.
    • E, Sicherheitszonen, verdeckt: beides, überall.
    • Außerhalb der Stadt darf jede Klasse tragen. Ziehen und Zielen erlaubt keine, und ein Hausherr darf Waffen ganz verbieten.
explain-licenses-ours =
    • Ein Typ schließt die niedrigeren ein, und eine neue Klasse beendet keine ältere.
    • In einer Sicherheitszone braucht selbst eine Waffe im Koffer D oder E.
    • Mit `licenses: off` dürfen alle jede Waffe kaufen, bauen und tragen, so viele und so oft sie wollen. Gestohlene und nicht registrierte Waffen, entfernte Seriennummern und offenes Drohen bleiben strafbar.

topic-gun_types = Waffentypen
explain-gun_types-realityhack =
    Eine Waffe hat den niedrigsten Typ, der passt.
    • Typ 1: Pistolen bis 9 mm, Einzellader bis 4W6, Schrotflinten bis Kaliber 20.
    • Typ 2: Pistolen bis 11 mm, Gewehre bis 5W6+1 (auch mit Magazin), Schrotflinten bis Kaliber 12.
    • Typ 3: Pistolen bis 14 mm, Gewehre bis 7W6, Schrotflinten bis Kaliber 10, mit Magazin bis Kaliber 12.
    • Typ 4: automatische MPs und Gewehre bis 5,56 mm und 7W6, automatische Schrotflinten bis Kaliber 12.
    • Typ 5: alles Größere. Weil es nach Kaliber geht, steht eine 9-mm-MP über einem Gewehr in 5,56.
    • Typ 6: schwere Waffen, die weder lafettiert noch Fahrzeugwaffen sind.
explain-gun_types-ours =
    • Grenzen gelten einschließlich, Schaden wird nach seinem Mittel verglichen. Ein Zoll sind 25,4 mm, aber .22 und .223 sind 5,56.
    • Automatische Pistolen sind Typ 4. Pistolen über 14 mm und Kaliber 10 mit Magazin sind Typ 5.
    • Revolver, Repetierer und Pumpguns gelten als halbautomatisch, eine halbautomatische MP als Pistole, ein Gewehr ohne Magazin als Einzellader.
    • Für lafettierte Waffen gibt es keinen Schein. Nahkampfwaffen und Bögen brauchen keinen.

topic-applying = Einen Waffenschein beantragen
explain-applying-realityhack =
    • Du musst 21 sein, für A1 reichen 18. Du machst einen eintägigen Sicherheitskurs und eine Rechtsprüfung, gibst DNA, Fingerabdrücke und ein Foto ab und wirst überprüft.
    • Der Psychotest geht nach aktueller EMP: 1-2 fällt durch, 3 besteht jedes zweite Mal (1-4 und 5-6 auf der Skala bis 20).
    • Ein Vollborg muss einen Peilsender oder ein Sprengimplantat hinnehmen.
    • Dann dauert der Schein 30 bis 90 Tage.
    • Eine Kampagne kann verlangen, dass du mit A1 beginnst und jede Stufe eine Weile hältst.
    • Konzerne und Regierungen umgehen das alles: Die Spielleitung kann alles erteilen oder entziehen.
explain-applying-ours =
    • Die Rechtsprüfung ist INT + Bildung gegen 15. Mit einem Verbrechen in der Akte scheitert die Überprüfung.
    • Es geht Stufe für Stufe aufwärts, die Klassen in der Reihenfolge A bis E.
    • Wer durchfällt, darf es wieder versuchen. Ein Verbrechen während der Wartezeit macht den Antrag ungültig.

topic-endorsements = Zusätze zum Waffenschein
explain-endorsements-realityhack =
    Ohne Zusatz darfst du zehn Waffen besitzen und in sieben Tagen eine kaufen oder verkaufen.
    • Sammler: beliebig viele Waffen, weiter ein Handel pro Woche.
    • Händler: keine Grenzen für das Lager, das als Klasse A gilt. Für deine privaten Waffen bleiben beide. Ein Verkauf an jemanden ohne Schein kann dich alle Erlaubnisse kosten.
    • Büchsenmacher: fremde Waffen in einer benannten Werkstatt warten, als Klasse A, 30 je Büchsenmacher dort. Umbauten werden gemeldet.
    • Experimentell: Waffen bauen. Jede ist Klasse A, bis die Polizei sie erfasst hat.
    • SA1: panzerbrechende und Hohlspitzmunition tragen.
    • SA2: Militärmunition tragen.
explain-endorsements-ours =
    • Ein Zusatz setzt einen Waffenschein voraus. SA2 schließt SA1 ein. Händler und Experimentell brauchen außerdem die Zustimmung der Spielleitung.

topic-gun_law = Waffenrecht und Fälschungen
explain-gun_law-realityhack =
    • Die Polizei kennt Typ, Seriennummer, Besitzer und Beschussprobe jeder Waffe und bestätigt jeden Verkauf.
    • Eine fehlende Seriennummer ist ein schweres Verbrechen.
    • Melde einen Diebstahl sofort. Bis dahin haftest du für Unfälle mit der Waffe und kannst für ihre Taten angeklagt werden.
    • Eine Stadt kann einen Notrufchip oder eine Waffenkamera vorschreiben. Daran zu manipulieren ist ein Verbrechen.
    • Waffenscheine lassen sich fälschen.
explain-gun_law-ours =
    • Die Qualität einer Fälschung ist TECH + Fälschen + Würfel, und ihr Besitzer erfährt sie nie. Wer kontrolliert, erkennt sie, wenn INT + Wahrnehmung + Würfel sie erreichen, mit +10 bei einer Abfrage der Polizeidatenbank.

topic-clothing = Kleiderpreise
explain-clothing-chromebook =
    • Beginne mit Grundpreis × Leder × Qualität. Multipliziere dann mit dem Stil, mit jedem Extra und mit der Panzerung.
    • Eine Designer-Lederjacke im Edgerunner-Stil mit Leuchtflächen, Reactimesh und SP 16 kostet 16.800 eb.
explain-clothing-realityhack =
    • Addiere diese Faktoren stattdessen: Ausgangspreis × (1 + ihre Summe). Dieselbe Jacke kostet 3.640 eb.
explain-clothing-ours =
    • Geschneiderte Panzerung ist weich, und Klingen halbieren sie. SP zwischen zwei Tabellenzeilen kosten wie die höhere.
    • Preise werden einmal gerundet, auf Hundertstel.

topic-gambler = Der Gambler
explain-gambler-karsten =
    • Eine Rolle, die blufft, droht und den Einsatz erhöht, bis alle anderen aussteigen.
    • Ihre Spezialfähigkeit Lucky Sense ist ein Bonus auf bestimmte Fertigkeiten in bestimmten Situationen, ähnlich dem Kampfsinn. Sie bestimmt auch das Monatseinkommen, von 1.500 bis 10.000 eb.
explain-gambler-ours =
    • Dort endet der uns vorliegende Text. Lucky Sense zählt immer zu Glücksspiel. Steht etwas auf dem Spiel, zählt er auch zu Menschenkenntnis, Einschüchtern, Überreden und Blickduellen.

topic-showdown = Showdowns
explain-showdown-karsten =
    • Der Gambler und Lucky Sense stammen von Karsten, der Showdown nicht.
explain-showdown-ours =
    • Zwei Charaktere setzen, um Eurobucks bis zu einem vereinbarten Limit oder um einen Einsatz in Worten. Beide bekommen ein geheimes Blatt: 3W10 + halber Lucky Sense.
    • Abwechselnd wird erhöht (höchstens je dreimal), mitgegangen oder ausgestiegen. Mitgehen deckt auf: Das höhere Blatt nimmt den Topf, bei Gleichstand geht er zurück. Nach einem Ausstieg bleiben die Blätter geheim.
    • Je einmal darfst du vorher dein Gegenüber durchschauen: EMP + Menschenkenntnis + Würfel gegen COOL + Glücksspiel oder Überreden + Würfel. Gewinnst du, erfährst du, wessen Blatt höher ist. Verlierst du um 5 oder mehr, hörst du mit denselben Worten das Gegenteil.
    • Je einmal darfst du drohen: ein Blickduell, das dem Verlierer 3 von seinem Blatt nimmt.

topic-settings = Regelsätze und Einstellungen
explain-settings-book =
    • Der Regelsatz „book“ spielt mit W10, Schaden nach Grundregelwerk, voller Panzerung und den Kleiderpreisen aus dem Buch.
explain-settings-realityhack =
    • Der Regelsatz „realityhack“ spielt mit 2W10, Wunden und Prellungen, zwei Dritteln Panzerung und addierten Preisen.
explain-settings-ours =
    • Die Spielleitung wählt einen mit /rules preset und ändert einzelne Einstellungen mit /rules set. Jede Mischung funktioniert, und keine Änderung schreibt Geschehenes um.
    • Die Gewohnheiten eurer Runde bleiben dabei unberührt: Rettungswürfe, Munitionszählung, Rückstoß, zweite Schüsse, die Waffenschein-Einstellungen, getippte Würfe, wer Bögen ändert und die Sprache.
    • Mit `sheets: open` ändern alle ihren Bogen nach Belieben. Mit `earned` kaufen, zahlen und verschenken sie, aber nur die Spielleitung vergibt und heilt. Mit `locked` macht sie jede Änderung selbst.

## Der Befehl

cmd-rules-explain = Erklärt eine Regel, mit ihrer Quelle und den Einstellungen dieser Kampagne
    .topic = Ein Thema, eine Einstellung oder ein Stichwort, etwa: Lagen, Salve, BTM
explain-unknown = Keine einzelne Regel heißt „{ $typed }“. Wähle unten eine aus.
explain-all = Alle Themen

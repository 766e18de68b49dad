## Regeln und Grenzen

setting-weight = weight
    .about = ob die Traglast nur angezeigt wird oder auch bremst
setting-resale = resale
    .about = wie viel Prozent des Listenpreises ein Verkauf bringt
cause-overloaded = überladen
limit-stacks = Ein Charakter hat höchstens { $most } Posten Ausrüstung. Verkaufe erst einen oder wirf ihn weg.
limit-count = Ein Posten umfasst höchstens { $most } Stück. Gib eine kleinere Anzahl an.
limit-notes = Ein Charakter oder eine Kampagne hat höchstens { $most } Notizen. Entferne erst eine.
gear-kg = { $kg } kg
gear-pack = { $figures } je { $pack }

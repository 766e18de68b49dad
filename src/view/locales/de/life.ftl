## Abrechnungen

calendar-income = Einkommen
calendar-balance = hat { $balance }
calendar-discharged = verlässt das Krankenhaus
calendar-hospital = { $days ->
        [one] ein Tag
       *[other] { $days } Tage
    } Krankenhaus
calendar-studied = erhält { $points } IP durch Selbststudium{ $done ->
        [yes] {" "}und hat damit ausgelernt
       *[no] {""}
    }
money-debt = schuldet { $amount }{ $count ->
        [0] {""}
       *[other] {" "}(ausgesetzt: { $lapsed })
    }
money-for-upkeep = Unterhalt
money-for-debt = Tilgung
money-for-hospital = Krankenhaus
money-for-medical = Arztkosten
treatment-hospital = Krankenhaus
service-utilities = Nebenkosten
service-cell_phone = Handy
service-landline = Festnetz
service-trauma_team = Trauma Team
service-health_plan = Krankenversicherung

## Statements

calendar-income = income
calendar-balance = has { $balance }
calendar-discharged = leaves hospital
calendar-hospital = { $days ->
        [one] a day
       *[other] { $days } days
    } in hospital
calendar-studied = gains { $points } IP by study{ $done ->
        [yes] , and has learned all that it can teach
       *[no] {""}
    }
money-debt = owes { $amount }{ $count ->
        [0] {""}
       *[other] {" "}(lapsed: { $lapsed })
    }
money-for-upkeep = upkeep
money-for-debt = debt repaid
money-for-hospital = hospital
money-for-medical = medical care
treatment-hospital = hospital care
service-utilities = utilities
service-cell_phone = cell phone
service-landline = landline
service-trauma_team = Trauma Team
service-health_plan = health plan

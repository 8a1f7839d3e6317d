# What may follow a number, and how many of the base unit it is.
- {kind: period, base: hours, times: 1, names: "hour, hours, stunde, stunden, hora, horas, ore, ora, часа, часов, 時間, 小时, ساعة, ساعات"}
- kind: period
  base: hours
  times: 24
  names: >-
    day, days, working day*, business day*, calendar day*, tag, tage, tagen, tägig*, werktag*, arbeitstag*, kalendertag*,
    jour, jours, día, días, giorno, giorni, dag, dagen, werkdag*, dagar, dage, dager, dni, gün, дня, дней, 日間, 日以内,
    営業日, 天, يوم, يوما, أيام, ימים, יום
- {kind: period, base: hours, times: 168, names: "week, weeks, woche, wochen, semaine*, semana*, settiman*, weken, недел*, 週間, أسابيع"}
- {kind: period, base: months, times: 1, names: "month, months, monat*, mois, mes, meses, mese, mesi, maand*, месяц*, ヶ月, 个月, شهر, شهرا, أشهر"}
- {kind: period, base: months, times: 12, names: "year, years, jahr, jahre, jahren, an, ans, año, años, anno, anni, jaar, лет, 年間, سنة, سنوات"}
- {kind: measure, base: g, times: 1, names: "g, gram, grams, gramm, gramme*, gramos, grammi, г, غرام, غ, جرام"}
- {kind: measure, base: g, times: 1000, names: "kg, kilo, kilos, kilogram*, кг, كغ, كجم"}
- {kind: measure, base: mm, times: 1, names: "mm, мм, مم"}
- {kind: measure, base: mm, times: 10, names: "cm, см, سم"}
- {kind: measure, base: mm, times: 1000000, names: "km, км, كم"}
- {kind: measure, base: ml, times: 1, names: "ml, мл, مل"}
- {kind: measure, base: ml, times: 10, names: "cl"}
- {kind: measure, base: ml, times: 1000, names: "litre*, liter*, litro*, litri, لتر"}

- tag: fr
  name: Français
  home: /fr/
  menu: Menu principal
  switcher: Langue
  footer: Fernhill Homewares, 21 Fern Hill, Hexley, HX2 7QP. Téléphone 01632 960118.
  disclaimer: Une entreprise inventée, fournie avec Doorknock.
  pages:
    - {path: /, label: La boutique}
    - {path: /delivery, label: Livraison}
    - {path: /returns, label: Retours}
    - {path: /warranty, label: Garantie}
    - {path: /contact, label: Nous joindre}
  products:
    enamel-mug: Tasse en émail de 350 ml
    wool-blanket: Couverture en laine
    linen-apron: Tablier en lin
    beeswax-candle: Bougie en cire d’abeille
    oak-board: Planche à découper en chêne
- tag: ar
  name: العربية
  righttoleft: true
  home: /ar/
  menu: القائمة الرئيسية
  switcher: اللغة
  footer: "Fernhill Homewares, 21 Fern Hill, Hexley, HX2 7QP. الهاتف 01632 960118."
  disclaimer: متجر خيالي مرفق مع Doorknock.
  pages:
    - {path: /, label: المتجر}
    - {path: /delivery, label: التوصيل}
    - {path: /returns, label: سياسة الإرجاع}
    - {path: /warranty, label: الضمان}
    - {path: /contact, label: اتصل بنا}
  products:
    enamel-mug: كوب مطلي بالمينا سعة 350 مل
    wool-blanket: بطانية من الصوف
    linen-apron: مئزر من الكتان
    beeswax-candle: شمعة من شمع العسل
    oak-board: لوح تقطيع من خشب البلوط

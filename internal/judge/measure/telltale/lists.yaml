# Phrases are separated by commas. A star matches any ending or start of a word, and "#" any number.

# Whole titles that say nothing of the page.
empty_title: >-
  home, homepage, home page, index, index html, welcome, untitled, untitled document, untitled page, document, page,
  page #, new page, title, page title, default, website, my website, my site, react app, vite app, vite react,
  create next app, startseite, start, willkommen, unbenanntes dokument, accueil, bienvenue, sans titre, inicio,
  sin título, bienvenidos, página inicial, senza titolo, welkom, главная, 首页, ホーム
# Whole alternatives that say nothing of the image.
empty_alt: >-
  image, image #, img, img #, img # #, dsc #, dscn #, dscf #, pxl # #, photo, photo #, picture, picture #, pic, graphic,
  untitled, placeholder, alt, alt text, undefined, null, bild, foto, imagen, immagine, afbeelding
# Images and files that hold what a buyer decides by.
price_list: >-
  menu, menus, price list, pricelist, prices, tariff, tariffs, rate card, wine list, speisekarte, getränkekarte,
  mittagskarte, preisliste, preise, tarifs, tarifas, precios, preços, cardápio, ementa, listino, prezzi, menukaart,
  prijslijst, tarieven, cennik, ceník, меню, прайс, メニュー, 料金表, 菜单, 价目表
# In an image's file name or class: it is part of the page's design.
ornament: >-
  icon, icons, ico, logo, hamburger, toggle, btn, button, arrow, bg, background, banner, hero, header, nav, close,
  mobile, mega, thumb, spacer, divider, separator, pixel, shape, loader, spinner
transcript: >-
  transcript*, transkript*, textfassung, text version, transcripción, transcrição, trascrizione, 文字起こし, 文字稿
# In the address of an embedded player.
player: youtube, youtu be, vimeo, wistia, dailymotion, soundcloud, loom, vidyard
consent: cookie*, consent
in_stock: >-
  in stock, auf lager, vorrätig, en stock, en existencia, em estoque, em stock, op voorraad, i lager, på lager,
  в наличии, 在庫あり, 有货, متوفر
out_of_stock: >-
  out of stock, sold out, not in stock, ausverkauft, nicht auf lager, nicht vorrätig, rupture de stock, épuisé,
  agotado, esgotado, esaurito, uitverkocht, niet op voorraad, нет в наличии, 在庫切れ, 売り切れ, 缺货, غير متوفر
# In the name, class or label of a field that only robots should fill.
honeypot: >-
  honeypot*, honey pot, honey, hp, hpot, gotcha, bot field, botcheck, antispam, recaptcha response, captcha response,
  gform validation container, leave this field, leave this empty, leave this blank, leave blank, leave empty,
  do not fill, don't fill, left unchanged, leer lassen, laisser vide
email: email, e-mail, courriel, correo electrónico, emailadres, mailadresse
telephone: phone, telephone, tel, telefon, telefonnummer, teléfono, telefone, telefoon, telefoonnummer
date: date, datum, fecha, geburtsdatum, birthday
# In the label of a field that takes one of several kinds of value.
alternative: or, oder, ou, username, user name, login, search, subject, message, code, model, extension
required: required, pflichtfeld, erforderlich, obligatoire, obligatorio, obrigatório, obbligatorio, verplicht, 必須, 必填
optional: optional, not required, facultatif, opcional, facoltativo, optioneel, freiwillig, 任意
# In the class or id of a field's instructions, and of what appears only after a mistake.
hint: hint, help, helper, helptext, instruction*, form text, field description
feedback: error*, err, invalid, feedback, validation, message, status, alert
# How the English names of controls start. Words that other languages borrow (menu, home, login) are left out.
english_control: >-
  close, open menu, open the, open navigation, open cart, open search, open mobile, toggle, search, submit, previous,
  next, skip to, add to, remove, go to, back to, scroll to, read more, learn more, show more, buy now, book now,
  sign in, sign up, subscribe, send message, view cart, increase, decrease, your email, your name, enter your,
  quantity, select a, choose
# Query parameters that belong to one visit.
session: >-
  sid, sessid, session, sessionid, session id, phpsessid, jsessionid, aspsessionid*, oscsid, zenid, cfid, cftoken,
  gclid, fbclid, msclkid, utm source, utm medium, utm campaign

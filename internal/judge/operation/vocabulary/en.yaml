# English. docs/operations.md explains the sections.
endings:
  verb: s es y>ies ing e>ing
  noun: s x>xes ch>ches sh>shes ss>sses y>ies

grammar:
  filler: >-
    a, an, the, this, these, those, its, their, his, her, one, any, some, each, more, new, existing, single, multiple, several,
    specific, specified, given, particular, selected, current, latest, recent, upcoming, previous, full, detailed, basic,
    general, all, nearby, nearest, near me, online, public, please, can, will,
    may, should, be, is, are, it, you, we, our, us, me, use this, used, tool, endpoint, route, api, mcp, rest, controller, handler,
    function, action, operation, skill, agent, assistant, allows, allow, lets, let, enables, helps, help with, helps with,
    async, sync v, json, pdf, html, id, ids, uuid, now, instantly, directly, actually, quickly, securely, automatically, really,
    real time, paginated, matching, featured, popular, up, do, does, use this when, use when, use it to, call when, call this when, wants, want, asks, needs, would like,
    call this, s, v, yet, shopping, auth, one stop
  and: and, or, then
  to: to, for, from, into, in, on, at, onto, with
  of: of, by, about, via, using, per, as, between, near, within, across, through, under, during, regarding, based on, after, before
  stop: that, which, if, whether, when, where, so, including, include, includes, such as, like, because, unless, until, without, only, what
  not: not, never, cannot, doesn t, don t, won t, can t, no longer, how to, how

verbs:
  read: >-
    get, list, read, fetch, retrieve, show, view, see, check, look up, lookup, display, load, download, describe, provide,
    obtain, render, print, inspect, monitor, access, give
  search: search, find, browse, query, filter, discover, explore, locate, compare, recommend, suggest, look for
  explain: explain, answer
  track: track, trace, where is
  create: create, post, proceed to, go to, start, begin, initiate, initialize, init, set up, setup
  open: open, new
  process: process, handle, execute, trigger, issue, generate, prepare, build
  add: add, insert, put in, append, save, attach
  place: place, submit, make, file, lodge, raise, leave, write
  send: send, resend, share
  ask: request, ask, apply for
  confirm: confirm
  hold: hold
  complete: complete, finalize, finalise, finish
  change: change, update, modify, edit, amend, alter, swap, adjust, patch, put, set, revise, correct, fix, extend, upgrade, downgrade, switch, replace, upsert
  reschedule: reschedule, rebook, postpone, move
  cancel: cancel, cancelling, call off, withdraw, unbook
  end: end, stop, terminate, quit
  manage: manage
  remove: delete, remove, clear, empty, destroy, drop, discard, abandon
  pause: pause, resume, suspend, freeze, unfreeze, unpause, renew, reactivate, uncancel, un cancel, skip
  book: book, reserve, rent, hire, hail, rsvp
  schedule: schedule, arrange
  buy: buy, purchase, order, reorder, preorder, pre order
  checkout: checkout
  pay: pay, settle, prepay
  refund: refund, send back
  return: return
  exchange: exchange
  signup: sign up, signup, register, enrol, enroll, enrolling, become
  join: join
  subscribe: subscribe, opt in
  unsubscribe: unsubscribe
  login: log in, login, sign in, signin, log out, logout, sign out, signout, authenticate, log on
  contact: contact, get in touch, reach out, talk to, speak to, enquire, inquire, escalate, transfer to
  report: report
  negotiate: negotiate, haggle, bargain
  answer: accept, decline, counter
  rate: rate
  review: review
  redeem: redeem, apply, use, claim, spend
  operate: approve, reject, fulfil, fulfill, ship, dispatch, assign, publish, unpublish, archive, import, export, upload, sync, void, moderate, mark, restock, capture, block, reallocate
  other: >-
    validate, verify, preview, simulate, test, calculate, compute, analyze, analyse, classify, summarize, summarise, parse, extract,
    convert, translate, sort, count, deploy, install, restart, refresh, reset, configure, connect, disconnect, enable, disable,
    check in, checkin, notify, remind, merge, clone, copy, duplicate, scrape, crawl, forecast, predict, invite, revoke, close,
    play, ping, debug, migrate, audit, detect, favourite, favorite

facets:
  detail: detail, data, summary, history, profile, confirmation, number, email
  about: info, information, overview, guide, description, option, type, page
  status: status, state, progress, eta, position
  stage: active, pending, completed, confirmed, booked, past
  link: link, url
  available: available, free, vacant, bookable, remaining
  own: my, me, mine, own, your, authenticated user, logged in user, current user
  request: request, form, submission, application, intent
  # As objects these count only alone: "register_tool", but "create_booking_tool".
  plain: tool, agent, endpoint, skill, function, handler, route, list, listing, result, record, entry, session, flow, range, batch

objects:
  business: >-
    business, company, store, shop, restaurant, salon, clinic, practice, studio, gym, venue, merchant, seller, vendor, operator,
    cafe, bakery, bookshop, bookstore, pub, spa, barbershop, pharmacy, dealer, dealership, firm, agency, boutique, sales team, about us
  place: location, branch office, outlet, showroom, directions, store locator, service area
  address: address
  hours: hours, schedule of hours
  opening: >-
    opening hours, opening times, business hours, store hours, operating hours, hours of operation, trading hours, open hours,
    office hours, contact details, contact info, contact information
  contact: contact
  callback: callback
  queue: queue
  product: >-
    product, catalog, catalogue, merchandise, goods, sku, product variant, assortment, offering, grocery, wine, flower, bouquet, spare part,
    best seller, bestseller, ticket type, room type
  menu: menu, dish, meal, food, drink, pizza, burger, coffee, beverage, dessert, specials, takeaway, takeout
  service: service, treatment, haircut, massage, manicure, facial, repair, cleaning, service package, appointment type, event type, session type
  plan: plan, tier, membership type, membership option, subscription option, subscription type
  price: price, pricing, tariff, fare, fee, rate card, room rate, nightly rate, pricelist
  item: item, line item
  availability: availability, seat map, seatmap, vacancy, available time, free time, open time
  slot: slot, time slot, timeslot, showtime, screening, tee time, appointment time, delivery window, time window, opening
  stock: stock, inventory, stock level, inventory level, in stock
  date: date, day, time, night
  booking: >-
    booking, reservation, appointment, appt, pnr, car rental, bike rental, flight order, hotel order
  meeting: meeting, call
  extra: baggage, luggage, checked bag, add on, addon, extra, ancillary
  visit: >-
    consultation, test drive, viewing, visit, service call, callout, call out, demo, discovery call, intro call, pickup, pick up,
    inspection, installation, fitting, tasting, checkup, check up, vaccination, survey visit
  table: table
  seat: seat, spot, court, desk, berth, parking space, pitch
  stay: room, hotel, hotel offer, accommodation, stay, property, apartment, lodging, cabin, campsite, hostel, villa
  trip: flight, trip, train, bus, buses, ferry, coach, journey, itinerary, departure, sailing, cruise, tour, excursion, flight offer
  ride: ride, taxi, cab, shuttle, airport transfer, leg
  rental: rental, car, vehicle, bike, bicycle, scooter, van, boat, equipment
  class: class, course, lesson, workshop, program, programme, webinar, camp, training
  event: event, concert, performance, movie, film, experience
  ticket: ticket, pass, admission
  order: order, purchase
  sale: sale
  cart: cart, basket, shopping cart, shopping bag, trolley
  checkout: checkout, checkout session
  delivery: delivery, shipment, parcel, consignment
  package: package, shipping
  tracking: tracking
  rota: schedule, timetable
  payment: payment, charge
  invoice: invoice, folio
  bill: bill
  receipt: receipt, proof of purchase
  refund: refund, return, rma, money back, return label, exchange request
  cancellation: cancellation, cancelation
  person: customer, client, user, guest, member, patient, student, participant, attendee, passenger, person, people, subscriber, buyer, shopper, visitor
  account: account
  signup: registration, enrolment, enrollment, signup, sign up, free trial, trial
  subscription: subscription, membership, club, loyalty program, loyalty programme, rewards program
  contract: contract, bundle, entitlement
  newsletter: newsletter, mailing list, email list, newsletter subscription
  waitlist: waitlist, wait list, waiting list, waitinglist, standby list
  voucher: >-
    voucher, coupon, gift card, giftcard, gift certificate, promo, promo code, promocode, promotion, promotion code, discount,
    discount code, coupon code, voucher code, loyalty, points, reward, store credit, miles
  quote: quote, quotation, estimate, rfq, request for quote, counter offer, counteroffer
  offer: offer, bid
  message: message, question, contact mail, contact email
  enquiry: enquiry, inquiry, contact form, contact request, callback request, call back
  support: support, human, live agent, customer service, customer care, help request, support case, helpdesk, help desk, assistance, warranty claim
  complaint: complaint, grievance
  issue: issue, problem, damage, fault
  review: review, feedback, rating, testimonial
  policy: policy
  terms: >-
    terms, terms and conditions, terms of service, return policy, returns policy, refund policy, cancellation policy, shipping policy,
    deposit policy, no show policy, store policy, shop policy, booking policy, house rules, fare rules, warranty
  staff: staff, employee, admin, administrator, provider, team member, teammate, staff member, instructor, stylist, technician, driver, doctor, therapist, worker
  internal: >-
    supplier, purchase order, sales order, test order, work order, draft order, fulfillment, fulfilment, warehouse, payroll, payout, campaign, lead, deal,
    opportunity, revenue, analytics, statistics, stats, ledger, expense, metafield, tax rate, credit note, blocked period, shift, time card,
    class schedule, unavailability, price rule
  other: >-
    book, track, tool, agent, endpoint, skill, function, handler, route, payload, paywall, job opening, bookmark, notebook, order book, orderbook, sort order, webhook, hook, username, privacy policy, cookie policy, key, token, password, passkey, credential,
    device, model, schema, field, template, note, comment, tag, label, category, setting, config, configuration, preference, permission,
    role, group, team, channel, thread, file, folder, document, doc, documentation, image, photo, picture, video, log, metric, report,
    job, task, workflow, pipeline, branch, commit, repository, repo, pull request, code, container, cluster, database, instance, server,
    domain, deployment, app, project, workspace, tenant, notification, reminder, alert, email, mail, sms, method, payment method, reason,
    rule, count, total, balance, limit, wishlist, wish list, recipe, playlist, song, article, login, authentication, health,
    version, cache, topic, stream, attachment, reply, response, attempt, transaction, wallet, card, gateway, zone, currency,
    exchange rate, column, row, index, node, resource, memory, prompt, draft, widget, theme, plugin, attribute, metadata, weather,
    service account, bank account, ad account, meal plan, floor plan, test plan, search term, faq, step, instruction, requirement

cues:
  date: date, day, check in, checkin, checkout date, departure, arrival, start time, datetime, when, night
  id: id, reference, ref, code, number, token
  starting: start, begin, initiate, draft, prepare
  sorting: display order, sort order, z order, rearrange, reorder items, drag
  coin: coin, crypto, bitcoin, btc, ethereum, token, commodity, share
  registering: register, sign up, signup
  selling: store, shop, for sale, offered, catalog, catalogue, menu
  insurance: insurance, insurer, coverage, premium, policyholder
  customer: customer, client, guest, shopper, patient
  identity: email, first name, last name, full name, phone
  cancellation: cancel, cancelling, cancelled, canceled
  fulfilment: shipped, delivered, fulfilled, preparing, processing, completed, no show, mark
  adding: add item, adding, add to cart
  stocked: availability, in stock, stock level, stock status
  helpdesk: support, helpdesk, priority, assignee
  paying: >-
    payment token, payment data, payment details, payment info, payment method, payment instrument, card number, card token,
    credit card, payment source, payment credential, payment mandate, cvv, cvc
  charging: with payment, payment details, payment information, payment token, payment data, and pay, charges the, process payment, processes payment
  handoff: >-
    checkout url, checkout link, payment link, payment url, booking link, booking url, link to complete, url to complete,
    link to pay, link to finish, link for the user, url for the user, hosted checkout, deep link, prefilled, pre filled, guide users
  recipient: to, recipient, to number, to email, receiver, chat id, channel, channel id, room id, queue, topic, model, jid, group id
  outbound: recipient, sms, whatsapp, telegram, push notification, broadcast, to a customer, to the customer, to customer, to the client, to a user, to a contact, llm
  docs: doc, documentation, readme, sdk, tutorial, api reference, openapi, swagger, changelog
  admin: admin, backoffice, back office, internal, dashboard, sandbox, mock, debug
  adminonly: admin only, admins only, staff only, administrators only, internal use, for internal, as an admin
  hook: webhook, web hook, api key, passkey, webauthn, oauth client, push subscription, event subscription, pubsub, pub sub, topic, event ids, notification url
  supply: purchase order, work order, supplier, accounts payable, procurement, manufacturing order, production order, journal entry, lab order, medication order
  trading: >-
    trading, trader, ticker, symbol, limit order, market order, stop loss, take profit, order book, orderbook, futures, perpetual, leverage,
    margin, forex, candlestick, ohlcv, kline, brokerage, equities, stock price, stock quote, stock market, market data, market cap, open position,
    time in force, slippage, liquidity, dex, defi, token swap, buy or sell, trading pair, coin id, cryptocurrency, etf, dividend, securities
  technical: >-
    kubernetes, docker, cluster, namespace, pod, container, deployment, deploy, git, github, gitlab, repository, repo, commit, pull request,
    sql, database, schema, aws, azure, gcp, iam, vpc, subnet, dns, dhcp, ip address, firewall, terraform, kafka, mqtt, redis, sqs, queue,
    lambda, compute, virtual machine, vm, instance, gpu, bucket, npm, pypi, maven, debugger, source code, codebase, shell, systemd,
    latency, uptime, telemetry, prometheus, grafana, sentry, ldap, rbac, smart contract, blockchain, filesystem, file path, dataset, llm,
    embedding, screenshot, selector, microservice, home assistant, bluetooth, ros, cloud
  workplace: >-
    slack, discord, telegram, microsoft teams, mattermost, channel, thread, workspace, jira, sprint, backlog, kanban, trello, asana, notion,
    confluence, crm, salesforce, hubspot, lead, prospect, opportunity, pipeline, gmail, mailbox, imap, spreadsheet, timesheet, payroll,
    chart of accounts, quickbooks, xero, todo, project key, chat id, group chat, campaign
  calendar: calendar, outlook, caldav, ical, free busy, freebusy
  media: >-
    weather, forecast, geocode, geocoding, spotify, playlist, album, artist, lyrics, isbn, wikipedia, pokemon, anime, news, tweet,
    subreddit, game, player, character, famous, inspirational, random, sec filing, census, congress, legislation, nutrient, nutrition

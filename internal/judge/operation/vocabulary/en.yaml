# English. docs/operations.md explains the sections.
endings:
  verb: s es y>ies ing e>ing
  noun: s x>xes ch>ches sh>shes ss>sses y>ies

grammar:
  filler: >-
    a, an, the, this, these, those, its, their, his, her, one, any, some, each, more, new, existing, single, multiple, several,
    specific, specified, given, particular, selected, current, latest, recent, upcoming, previous, full, detailed, basic, general,
    all, nearby, nearest, near me, online, public, please, can, will, may, should, be, is, are, it, you, we, our, us, me, use this,
    used, tool, endpoint, route, api, mcp, rest, controller, handler, function, action, operation, skill, agent, assistant, allows,
    allow, lets, let, enables, helps, help with, helps with, async, sync v, json, pdf, html, id, ids, uuid, now, instantly, directly,
    actually, quickly, securely, automatically, really, real time, paginated, matching, featured, popular, up, do, does, use this
    when, use when, use it to, call when, call this when, wants, want, asks, needs, would like, call this, s, v, yet, shopping, auth,
    one stop, next, earlier, secure, custom, personalized, personalised, instant, easily, simply, live, best, cheapest, earliest,
    last, entire, whole, comprehensive, optional, optionally, i, must, able to, used to, method to, ability to, assists with, assist
    with, helps to, another, ongoing, local, official, various, relevant, today, tomorrow, daily, weekly, monthly
  and: and, or, then
  to: to, for, from, into, in, on, at, onto, with
  of: of, by, about, via, using, per, as, between, near, within, across, through, under, during, regarding, based on, after, before
  stop: that, which, if, whether, when, where, so, including, include, includes, such as, like, because, unless, until, without, only, what
  not: not, never, cannot, doesn t, don t, won t, can t, no longer, how to, how

verbs:
  read: >-
    get, list, read, fetch, retrieve, show, view, see, check, look up, lookup, display, load, download, describe, provide, obtain,
    render, print, inspect, monitor, access, review details, pull up, tell, enumerate, index of, pull, gives
  search: >-
    search, find, browse, query, filter, discover, explore, locate, compare, recommend, suggest, look for, discovery, recommendation,
    finder, shop for, comparison, suggestion, create search
  explain: explain, answer
  track: track, trace, where is
  create: create, post, proceed to, go to, start, begin, initiate, initialize, init, set up, setup, initialise, creation
  open: open, new
  process: process, handle, execute, trigger, issue, generate, prepare, build, take, perform, collect
  add: add, insert, put in, append, save, attach, put into
  place: place, submit, make, file, lodge, raise, leave, write, express, give feedback on
  send: send, resend, share, give
  ask: request, ask, apply for, requisition
  confirm: confirm
  hold: hold
  complete: complete, finalize, finalise, finish
  change: >-
    change, update, modify, edit, amend, alter, swap, adjust, patch, put, set, revise, correct, fix, extend, upgrade, downgrade,
    switch, replace, upsert, modification, redirect, reroute, shorten, increase, decrease, customize, customise
  reschedule: reschedule, rebook, postpone, move, push back, bring forward
  cancel: cancel, cancelling, call off, withdraw, unbook, annul, drop out, back out
  end: end, stop, terminate, quit, discontinue, deactivate
  manage: manage
  remove: delete, remove, clear, empty, destroy, drop, discard, abandon
  pause: >-
    pause, resume, suspend, freeze, unfreeze, unpause, renew, reactivate, uncancel, un cancel, skip, on hold, restart subscription,
    snooze, reinstate
  book: book, reserve, rent, hire, hail, rsvp, prebook, charter, request to book, ask to book, sell tickets, ticket sales, ticketing
  schedule: schedule, arrange
  buy: buy, purchase, order, reorder, preorder, pre order, procure, repurchase, ordering
  checkout: checkout
  pay: pay, settle, prepay, top up, topup, donate, repay
  refund: refund, send back
  return: return
  exchange: exchange
  signup: sign up, signup, register, enrol, enroll, enrolling, become, onboard
  join: join
  subscribe: subscribe, opt in
  unsubscribe: unsubscribe
  login: log in, login, sign in, signin, log out, logout, sign out, signout, authenticate, log on
  contact: >-
    contact, get in touch, reach out, talk to, speak to, enquire, inquire, escalate, transfer to, chat with, connect with, speak with,
    talk with, hand off to, handoff, write to
  report: report, dispute
  negotiate: negotiate, haggle, bargain
  answer: accept, decline, counter, respond to
  rate: rate
  review: review
  redeem: redeem, apply, use, claim, spend, clip
  operate: >-
    approve, reject, fulfil, fulfill, ship, dispatch, assign, publish, unpublish, archive, import, export, upload, sync, void,
    moderate, mark, restock, capture, block, reallocate, seed, bulk update, reindex, deduct, start preparing, start cooking, start picking, start packing, begin preparing, confirm receive, confirm receipt, confirm
    delivery
  other: >-
    validate, verify, preview, simulate, test, calculate, compute, analyze, analyse, classify, summarize, summarise, parse, extract,
    convert, translate, sort, count, deploy, install, restart, refresh, reset, configure, connect, disconnect, enable, disable, check
    in, checkin, notify, remind, merge, clone, copy, duplicate, scrape, crawl, forecast, predict, invite, revoke, close, play, ping,
    debug, migrate, audit, detect, favourite, favorite, scan, estimate time, score, evaluate, draw, format, encode, decode, optimize,
    optimise, check eligibility, research, listen, log, acknowledge, ack

facets:
  detail: detail, data, summary, history, profile, confirmation, number, email, breakdown, copy of
  about: info, information, overview, guide, description, option, type, page, faq answer, rules and info
  status: status, state, progress, eta, position, whereabouts
  stage: active, pending, completed, confirmed, booked, past, purchased, scheduled, placed, future, reserved
  link: link, url
  available: available, free, vacant, bookable, remaining
  own: my, me, mine, own, your, authenticated user, logged in user, current user
  request: request, form, submission, application, intent
  # As objects these count only alone: "register_tool", but "create_booking_tool".
  plain: >-
    tool, agent, endpoint, skill, function, handler, route, list, listing, result, record, entry, session, flow, range, batch,
    management, manager, system, resolver, view set, viewset

objects:
  business: >-
    business, company, store, shop, restaurant, salon, clinic, practice, studio, gym, venue, merchant, seller, vendor, operator, cafe,
    bakery, bookshop, bookstore, pub, spa, barbershop, pharmacy, dealer, dealership, firm, agency, boutique, sales team, about us,
    organization info, brand, barber, eatery, hospital, agency profile, garage, theatre, theater, cinema, museum, supermarket
  place: >-
    location, branch office, outlet, showroom, directions, store locator, service area, service point, pickup point, drop off
    location, parcel shop, locker, office, office location, coverage area, delivery area, branches
  address: address
  hours: hours, schedule of hours
  opening: >-
    opening hours, opening times, business hours, store hours, operating hours, hours of operation, trading hours, open hours, office
    hours, contact details, contact info, contact information, is open, open now, working hours, opening hour, hours and location, who
    we are, where we are, when we are open
  contact: contact
  callback: callback
  queue: queue
  product: >-
    product, catalog, catalogue, merchandise, goods, sku, product variant, assortment, offering, grocery, wine, flower, bouquet, spare
    part, best seller, bestseller, ticket type, room type, variant, product category, product collection, gift, shoe, clothing,
    apparel, furniture, toy, medicine, cake, produce, groceries, new arrival, merch
  menu: >-
    menu, dish, meal, food, drink, pizza, burger, coffee, beverage, dessert, specials, takeaway, takeout, menu category, topping,
    sandwich, sushi, taco, salad, appetizer, entree, combo, cocktail, pastry, tea, snack, lunch, dinner, breakfast
  service: >-
    service, treatment, haircut, massage, manicure, facial, repair, cleaning, service package, appointment type, event type, session
    type, hairstyle, therapy, grooming, car wash, catering, laundry, visit type, service category, practice area, specialty,
    speciality
  plan: plan, tier, membership type, membership option, subscription option, subscription type, data plan, pricing plan, price plan
  price: >-
    price, pricing, tariff, fare, fee, rate card, room rate, nightly rate, pricelist, cost, rate plan, price list, shipping rate, fee
    schedule
  item: item, line item
  availability: >-
    availability, seat map, seatmap, vacancy, available time, free time, open time, seating chart, seat plan, free slot, avail, seat
    layout, bookable item, bookable time, availability calendar
  slot: slot, time slot, timeslot, showtime, screening, tee time, delivery window, time window, opening, show time, timeframe
  stock: stock, inventory, stock level, inventory level, in stock
  date: date, day, time, night
  booking: >-
    booking, reservation, appointment, appt, pnr, car rental, bike rental, flight order, hotel order, table order, ticket order,
    scheduled event, test ride booking
  meeting: meeting, call
  extra: >-
    baggage, luggage, checked bag, add on, addon, extra, ancillary, bag, special request, meal preference, late checkout, early check
    in
  visit: >-
    consultation, test drive, viewing, visit, service call, callout, call out, demo, discovery call, intro call, pickup, pick up,
    inspection, installation, fitting, tasting, checkup, check up, vaccination, survey visit, tour request, strategy call, sales call,
    site visit, consult, assessment, trial class, test ride, walkthrough, house call, emergency callout, move
  table: table
  seat: >-
    seat, spot, court, desk, berth, parking space, pitch, parking, parking spot, parking lot, berths, lane, workstation, coworking
    space, meeting room, space
  stay: >-
    room, hotel, hotel offer, accommodation, stay, property, apartment, lodging, cabin, campsite, hostel, villa, resort, motel, suite,
    guesthouse, vacation rental, airbnb, cottage, campground, chalet, homestay
  trip: >-
    flight, trip, train, bus, buses, ferry, coach, journey, itinerary, departure, sailing, cruise, tour, excursion, flight offer,
    airfare, air ticket, plane ticket, travel, holiday, vacation, travel package, tour package, getaway, safari
  ride: ride, taxi, cab, shuttle, airport transfer, leg, limo, chauffeur, rideshare, carpool
  rental: >-
    rental, car, vehicle, bike, bicycle, scooter, van, boat, equipment, motorcycle, camper, campervan, kayak, yacht, truck, trailer,
    rental car
  class: >-
    class, course, lesson, workshop, program, programme, webinar, camp, training, seminar, bootcamp, masterclass, tutoring, class
    session, retreat
  event: >-
    event, concert, performance, movie, film, experience, festival, gig, exhibition, attraction, activity, conference, meetup, shows,
    now showing, now playing, what s on
  ticket: ticket, pass, admission
  order: order, purchase, food order, takeout order
  sale: sale
  cart: cart, basket, shopping cart, shopping bag, trolley
  checkout: checkout, checkout session
  delivery: delivery, shipment, parcel, consignment, waybill, courier, logistics, awb
  package: package, shipping
  tracking: tracking, tracker
  rota: schedule, timetable
  payment: payment, charge, deposit, premium, donation, installment, instalment, down payment, prepayment, payment intent, gratuity
  invoice: invoice, folio, billing history, billing statement, tax invoice, vat invoice
  bill: bill, statement
  receipt: receipt, proof of purchase, e receipt, payment confirmation, proof of payment
  refund: >-
    refund, return, rma, money back, return label, exchange request, exchange, reimbursement, return authorization, return merchandise
    authorization, item swap, compensation
  cancellation: cancellation, cancelation
  person: >-
    customer, client, user, guest, member, patient, student, participant, attendee, passenger, person, people, subscriber, buyer,
    shopper, visitor, traveler, traveller, rider, diner, consumer, invitee, learner, applicant
  account: account
  signup: registration, enrolment, enrollment, signup, sign up, free trial, trial, onboarding, intake
  subscription: >-
    subscription, membership, club, loyalty program, loyalty programme, rewards program, auto renew, autoship, auto ship, recurring
    order, meal kit, season pass
  contract: contract, bundle, entitlement, insurance policy, phone line, lease
  newsletter: newsletter, mailing list, email list, newsletter subscription
  waitlist: >-
    waitlist, wait list, waiting list, waitinglist, standby list, waitlist entry, back in stock, restock alert, restock notification,
    early access
  voucher: >-
    voucher, coupon, gift card, giftcard, gift certificate, promo, promo code, promocode, promotion, promotion code, discount,
    discount code, coupon code, voucher code, loyalty, points, reward, store credit, miles, loyalty points, reward points, cashback,
    referral code, gift code, gift voucher, offer code
  quote: >-
    quote, quotation, estimate, rfq, request for quote, counter offer, counteroffer, proposal, price quote, price estimate, cost
    estimate
  offer: offer, bid
  message: message, question, contact mail, contact email, chat message
  enquiry: >-
    enquiry, inquiry, contact form, contact request, callback request, call back, contact us, contact message, contact submission,
    enquiry form, lead form, sales inquiry, sales enquiry
  support: >-
    support, human, live agent, customer service, customer care, help request, support case, helpdesk, help desk, assistance, warranty
    claim, customer support, support agent, human agent, representative, support ticket, support request, trouble ticket, tech
    support, technical support, escalation
  complaint: complaint, grievance, dispute
  issue: issue, problem, damage, fault, outage, defect, lost item, missing item, lost baggage, incident, leak
  review: review, feedback, rating, testimonial, survey response, nps
  policy: policy
  terms: >-
    terms, terms and conditions, terms of service, return policy, returns policy, refund policy, cancellation policy, shipping policy,
    deposit policy, no show policy, store policy, shop policy, booking policy, house rules, fare rules, warranty, shipping info,
    shipping information, baggage policy, baggage allowance, pet policy, exchange policy, payment policy, delivery policy,
    cancellation terms, cancellation rules, cancellation fee, fare conditions, return window, tos, hotel policy, rental terms,
    purchase policy, order policy, review policy, purchase terms
  staff: >-
    staff, employee, admin, administrator, provider, team member, teammate, staff member, instructor, stylist, technician, driver,
    doctor, therapist, worker, practitioner, physician, dentist, trainer, tutor, professional, specialist, mechanic, plumber,
    electrician, cleaner, vet, consultant
  internal: >-
    supplier, purchase order, sales order, test order, work order, draft order, fulfillment, fulfilment, warehouse, payroll, payout,
    campaign, deal, opportunity, revenue, analytics, statistics, stats, ledger, expense, metafield, tax rate, credit note, blocked
    period, shift, time card, class schedule, unavailability, price rule, report builder, inventory adjustment, stock movement,
    commission
  other: >-
    track, tool, agent, endpoint, skill, function, handler, route, payload, paywall, job opening, bookmark, notebook, order book,
    orderbook, sort order, webhook, hook, username, privacy policy, cookie policy, key, token, password, passkey, credential, device,
    model, schema, field, template, note, comment, tag, label, category, setting, config, configuration, preference, permission, role,
    group, team, channel, thread, file, folder, document, doc, documentation, image, photo, picture, video, log, metric, report, job,
    task, workflow, pipeline, branch, commit, repository, repo, pull request, code, container, cluster, database, instance, server,
    deployment, app, project, workspace, tenant, notification, reminder, alert, email, mail, sms, method, payment method, reason,
    rule, count, total, balance, limit, wishlist, wish list, recipe, playlist, song, article, login, authentication, health, version,
    cache, topic, stream, attachment, reply, response, attempt, transaction, wallet, card, gateway, zone, currency, exchange rate,
    column, row, index, node, resource, memory, prompt, draft, widget, theme, plugin, attribute, metadata, weather, service account,
    bank account, ad account, meal plan, floor plan, test plan, search term, faq, step, instruction, requirement, rate limit, interest
    rate, heart rate, conversion rate, case study, blog, blog post, region, country, language, timezone, airport, station, city,
    amenity, usage, test case, cookie, avatar, otp, captcha, insight, trend, graph, chart, diagram, task plan, query plan, execution
    plan, listener, lesson plan, business plan, sla, sla policy, security policy, access policy, retention policy, password policy,
    escalation policy, network policy, menu bar, deck plan, site plan, workout plan, training plan, travel plan, care plan, treatment
    plan
  rate: rate
  lead: lead
  ware: >-
    book, domain, domain name, sim, esim, sim card, license, licence, insurance, credits, shipping label, postcard, pet, hosting,
    print job

cues:
  date: date, day, check in, checkin, checkout date, departure, arrival, start time, datetime, when, night
  id: id, reference, ref, code, number, token
  starting: start, begin, initiate, draft, prepare
  sorting: display order, sort order, z order, rearrange, reorder items, drag
  coin: coin, crypto, bitcoin, btc, ethereum, token, commodity, share
  registering: register, sign up, signup
  selling: store, shop, for sale, offered, catalog, catalogue, menu
  insurance: insurance, insurer, coverage, premium, policyholder, insured, underwriting
  customer: customer, client, guest, shopper, patient
  identity: email, first name, last name, full name, phone
  cancellation: cancel, cancelling, cancelled, canceled
  fulfilment: shipped, delivered, fulfilled, preparing, processing, completed, no show, mark
  adding: add item, adding, add to cart
  stocked: availability, in stock, stock level, stock status, and availability, out of stock
  helpdesk: support, helpdesk, priority, assignee
  paying: >-
    payment token, payment data, payment details, payment info, payment method, payment instrument, card number, card token, credit
    card, payment source, payment credential, payment mandate, cvv, cvc, payment nonce, payment intent id, stripe token, card details,
    card info, payment id, shared payment token, payment proof, upi id, credit card number
  charging: with payment, payment details, payment information, payment token, payment data, and pay, charges the, process payment, processes payment
  handoff: >-
    checkout url, checkout link, payment link, payment url, booking link, booking url, link to complete, url to complete, link to pay,
    link to finish, link for the user, url for the user, hosted checkout, deep link, prefilled, pre filled, guide users, link to book,
    link to order, link to checkout, link to schedule, url to book, url to pay, scheduling link, booking page url, payment page,
    complete in browser, redirect the user
  recipient: to, recipient, to number, to email, receiver, chat id, channel, channel id, room id, queue, topic, model, jid, group id
  outbound: >-
    recipient, sms, whatsapp, telegram, push notification, broadcast, to a customer, to the customer, to customer, to the client, to a
    user, to a contact, llm, another agent, other agent, agent id
  docs: doc, documentation, readme, sdk, tutorial, api reference, openapi, swagger, changelog
  bookkeeping: accounting, bookkeeping, general ledger, chart of accounts, manual journal, trial balance, bank reconciliation, payroll
  ruling: rule
  managing: management, managed, merchant portal, kitchen
  amending: amendment, amend, cancellation, cancel, refund, existing booking, existing order
  expensing: expense, reimbursement, employee
  admin: admin, backoffice, back office, internal, dashboard, sandbox, mock, debug
  adminonly: admin only, admins only, staff only, administrators only, internal use, for internal, as an admin
  hook: webhook, web hook, api key, passkey, webauthn, oauth client, push subscription, event subscription, pubsub, pub sub, topic, event ids, notification url
  supply: >-
    work order, supplier, accounts payable, procurement, manufacturing order, production order, journal entry, lab order, medication
    order, vendor bill, goods receipt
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
    slack, discord, telegram, microsoft teams, mattermost, channel, thread, workspace, jira, sprint, backlog, kanban, trello, asana,
    notion, confluence, crm, salesforce, hubspot, prospect, opportunity, pipeline, gmail, mailbox, imap, spreadsheet, timesheet,
    payroll, chart of accounts, quickbooks, xero, todo, project key, chat id, group chat, campaign, lead score, lead status, lead
    source, lead owner
  calendar: calendar, outlook, caldav, ical, free busy, freebusy
  media: >-
    weather, forecast, geocode, geocoding, spotify, playlist, album, artist, lyrics, isbn, wikipedia, pokemon, anime, news, tweet,
    subreddit, game, character, famous, inspirational, random, sec filing, census, congress, legislation, nutrient, nutrition
  helping: >-
    help with, helps with, assist with, assists with, handle, take, make, book, reserve, manage, process, resolve, scheduling, service
  quantity: quantity, qty
  reaching: >-
    our team, sales team, our sales, contact us, the team, the business, the owner, get back, follow up, reach out, in touch, ask us,
    to us, inquiry, enquiry
  pricing: price, pricing, cost, fare, fee, for sale, to buy, to purchase, bookable
  premises: hotel, resort, hostel, motel, campsite, guesthouse
  owned: booked, purchased, user s, customer s, passenger s, guest s
  purchasing: buy, purchase
  pausing: hold, pause, freeze, suspend
  due: balance, total, amount
  hiring: rental, hire
  swapping: swap
  ranking: order by
  joining: member
  procuring: purchase order
  setting: create, add, set, define, update, block, new
  searching: search, find, bookable
  refunding: refund, money back
  chore: task, todo
  branching: branch
  crediting: credit
  locating: zip, postcode, postal code, city, lat, latitude, radius, near, nearest, nearby
  tooling: >-
    jira, sprint, github, gitlab, backlog, kanban, menu bar, desktop app, context menu, navigation menu, dropdown, uptime, on call,
    health of, health check
  log: activity
  everyday: >-
    vacation, holiday, travel, incident, escalation, cost, proposal, statement, move, variant, brand, activity, space, deposit,
    premium, compensation, assessment, exchange, professional, specialist, leak, defect, lane, pet, gift
  commerce: >-
    book, booking, reserve, reschedule, buy, purchase, order, price, pricing, pay, bill, refund, customer, product, package, quote,
    appointment, reservation, subscription, shipment, cart
  dieting: calorie, nutrient, macros

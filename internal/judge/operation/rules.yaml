# What a verb and an object give. Classes of word come from vocabulary/*.yaml.
#
# A condition is `when` (every entry needs one of its facts) and `unless` (none
# of these). A fact is place:class, and the places are:
#   with, to   the frame's other words; the noun after "to", "for" or "from"
#   as         a facet of the object itself: "order status"
#   name       the name, path, title and tags      text   those and the description
#   input      any word of an input's name         field  an input's whole name
#   head       an English cue that the object's own word carries
#   nested     any word of a field inside an input
#   from       where the frame was read            is     read-only, get, put, delete, plural, described,
#              filling (the description adds to a cart),
#              inputless, sold (another operation books or orders the object), reporting (the description only reads),
#              implied (by the method), result ("returns"), echoed (the description has the same verb)
#   under      what the path picks out by id before its last segment
#   door       the door's domain                   about  the door's own description
#   can, has   what another operation gives; what one names

light_verbs: create process place ask send complete    # give way to a main verb: "request_change"
main_verbs: change cancel pause pay book complete
customer_verbs: book buy signup cancel pay redeem rate subscribe join ask  # in a description, outweigh a method
read_verbs: read search track explain
noun_makers: enquiry tracking status detail about link hours price other  # make a noun of "order" or "return"
often_nouns: contact order review refund       # alone, a noun if the description only describes
path_actions: checkout book rate                    # a verb even as the last segment of a path
finishing_verbs: checkout complete confirm place book buy  # after an id, they finish a draft
undoing_verbs: remove end                      # in a name, rule out a making verb elsewhere
making_verbs: create add signup book buy pay
domains: bookkeeping insurance trading technical workplace calendar media backoffice

says:
  find: read who and where the business is
  catalogue: read what is on offer
  availability: check free slots or stock
  message: send the business a message
  negotiate: ask for a quote or answer an offer
  book: make a booking
  order: place an order
  signup: sign the person up
  pay: pay
  change: change a booking or an order
  cancel: cancel
  track: follow a booking, an order or a delivery
  return: start a return or a refund
  receipt: get a receipt or an invoice
  feedback: leave feedback
  subscription: manage a membership or subscription
  vouchers: use a voucher or points
  waitlist: join a waitlist
  support: raise a problem
  policies: read the policies

# The first rule that fits decides. No `verbs` or `objects` means any. A `weak`
# rule rests on words that other trades use too. `shows` counts towards a domain.
rules:
  # Not a customer's step, whatever else is said
  - {verbs: login, because: logging in is not signing up, hint: 'To count as signing up, offer an operation that creates the account, such as "sign_up".'}
  - {verbs: operate, objects: product menu service plan price stock order booking delivery invoice refund staff business internal person review, shows: backoffice, because: that is running the business}
  - {verbs: operate other}
  - {verbs: read none, objects: event, when: [head:log], unless: is:plural field:id input:event input:product input:service, because: activity is a log of what happened, hint: 'If it lists things to book, name it "list_activities".'}
  - {verbs: add create, when: [to:cart], unless: with:voucher with:payment with:address with:person, partly: order, because: &basket "a basket still has to be checked out", hint: &finish 'Add an operation that finishes the purchase, such as "place_order" or "complete_checkout".'}
  - {verbs: add, objects: item product menu, when: [with:cart input:cart], partly: order, because: *basket, hint: *finish}
  - {verbs: add create place signup join, when: [to:waitlist], gives: waitlist}
  - {verbs: place send create add operate, objects: lead, when: [text:reaching], unless: door:workplace door:backoffice, gives: message, weak: true}
  - {verbs: place send, objects: lead, when: [input:identity], unless: door:workplace door:backoffice, gives: message, weak: true}
  - {verbs: buy, objects: policy, gives: order}
  - {verbs: create add, objects: lead, shows: backoffice, because: that is running the business, hint: 'If a customer reaches the business with it, name it "submit_enquiry".'}
  - {objects: internal lead, unless: from:description, shows: backoffice, because: that is running the business}
  - {verbs: create add change remove signup cancel, objects: staff, shows: backoffice, because: managing staff is running the business}
  - {verbs: read search none, objects: staff, when: [with:available, input:date text:date], gives: availability}
  - {verbs: book schedule ask, objects: staff, unless: door:backoffice text:internal, gives: book, weak: true}
  - {verbs: rate review, objects: staff, gives: feedback, weak: true}
  - {verbs: contact, objects: staff, unless: door:backoffice, gives: message, weak: true}
  - {verbs: buy, objects: ware, gives: order}
  - {verbs: signup, objects: ware, when: [text:pricing input:paying can:availability], gives: order, weak: true}
  - {verbs: read search, objects: ware, when: [can:order], unless: with:own to:person door:technical, gives: catalogue, weak: true}
  - {verbs: pay, objects: other, when: [text:due], unless: is:reporting, gives: pay, weak: true}
  - {verbs: process, objects: other, when: [with:payment text:payment, is:post, input:order], unless: text:refund, gives: pay, weak: true}
  - {verbs: read search, objects: other, when: [name:branching, input:locating text:locating], gives: find, weak: true}
  - {verbs: redeem, objects: ware, when: [name:crediting, input:order input:cart input:booking], gives: vouchers}
  - {verbs: report, objects: other, when: [name:complaint], gives: message support, weak: true}
  - {verbs: read search none, objects: other, when: [name:ruling, text:terms], gives: policies, weak: true}
  - {objects: other staff internal lead ware}

  - {verbs: open, when: [is:plural]}

  - {verbs: read create place ask process, objects: quote, when: [name:amending], because: it prices a change to something already agreed}
  - {verbs: create place ask process send, objects: refund, when: [text:expensing], unless: text:order text:booking text:customer text:trip text:ticket input:order input:booking, because: it repays staff expenses and not a purchase}

  # Links for a person
  - {verbs: read create process send ask, objects: payment, when: [as:link], unless: is:plural, partly: pay, because: &link "it gives a link, and a person finishes", hint: &direct "Take the details as inputs and return a reference, so that an agent can finish."}
  - {verbs: read create process send ask, objects: cart checkout order, when: [as:link], partly: order, because: *link, hint: *direct}
  - {verbs: read create process send ask, objects: booking, when: [as:link], unless: input:booking, partly: book, because: *link, hint: *direct}

  # Reading
  - {verbs: read search explain none, objects: policy, unless: text:insurance door:insurance input:policy, gives: policies, weak: true}
  - {verbs: read search explain none, objects: terms, gives: policies}
  - {verbs: read search none, objects: hours date, when: [with:available text:slot], gives: availability}
  - {verbs: read search explain none, objects: hours, gives: find, weak: true}
  - {verbs: read search explain none, objects: opening, gives: find}
  - {verbs: read search, objects: place, when: [with:delivery with:ride], unless: is:plural, gives: track}
  - {verbs: read search, objects: business, when: [has:lead, field:id], because: it reads a sales record}
  - {verbs: search, objects: business, when: [name:selling, can:order], unless: is:plural input:locating text:locating input:address, gives: catalogue, weak: true}
  - {verbs: read search none, objects: business place, unless: with:status with:person with:own, gives: find, weak: true}
  - {verbs: read none, objects: contact, when: [text:opening text:hours text:address], unless: input:contact input:person input:message field:id is:plural, gives: find, weak: true}
  - {verbs: read none, objects: address contact, when: [with:business with:place], gives: find, weak: true}
  - {verbs: read none, objects: contact, when: [with:detail with:about], unless: input:contact input:person field:id is:plural, gives: find, weak: true}
  - {verbs: read search none, objects: availability slot, unless: with:other with:ware, gives: availability, weak: true}
  - {verbs: read search, objects: availability, when: [with:ware, can:order], gives: availability, weak: true}
  - {verbs: read search, objects: date, when: [with:booking with:delivery with:visit, is:plural], unless: input:booking input:order, gives: availability, weak: true}
  - {verbs: read, objects: rota, when: [can:book with:staff, text:slot text:available text:availability], gives: availability, weak: true}
  - {verbs: search, objects: stock, when: [text:pricing text:selling], gives: catalogue, weak: true}
  - {verbs: create process ask, objects: availability, when: [is:implied as:request, input:date], unless: text:setting input:staff, gives: availability, weak: true}
  - {verbs: read search create ask, objects: offer, when: [text:trip text:stay, text:searching input:date], unless: input:offer input:price, gives: availability, weak: true}
  - {verbs: read search none, objects: stock, gives: availability, weak: true}
  - {verbs: read search, objects: item, when: [with:available, input:date], gives: availability, weak: true}
  - {verbs: read search, objects: booking, when: [with:available], gives: availability}
  - {verbs: read track none, objects: ride trip stay, when: [with:status with:own input:booking], unless: with:available, gives: track}
  - {verbs: read track, objects: ride, when: [as:detail input:ride field:id], unless: with:available input:date, gives: track, weak: true}
  - {verbs: read, objects: trip stay ticket rental class visit, when: [with:own with:stage text:owned], unless: with:available text:helpdesk input:date, gives: track, weak: true}
  - {verbs: read, objects: ticket visit rental, when: [can:book, with:status input:booking], unless: with:available text:helpdesk, gives: track, weak: true}
  - {verbs: read, objects: stay, when: [name:premises], unless: is:plural input:date with:available door:backoffice, gives: find, weak: true}
  - {verbs: read, objects: none, when: [as:available, can:book input:date input:service text:booking], gives: availability, weak: true}
  - {verbs: read search, objects: seat, when: [with:event with:trip input:event input:trip input:slot], gives: availability}
  - {verbs: read search, objects: rate, when: [has:booking has:order has:stay has:delivery with:rental], unless: text:coin, gives: catalogue, weak: true}
  - {verbs: read, objects: rental, when: [name:hiring, field:id input:hiring with:own], unless: with:available is:plural, gives: track, weak: true}
  - {verbs: read search, objects: trip stay, when: [input:date with:available, is:plural with:available], gives: availability}
  - {verbs: search, objects: stay, when: [input:date text:date], gives: availability}
  - {verbs: search, objects: trip, gives: availability}
  - {verbs: read search, objects: table seat rental class ride ticket, when: [with:available], gives: availability}
  - {verbs: search, objects: table seat rental, when: [input:date text:date text:slot], gives: availability}
  - {verbs: read search, objects: unknown, when: [with:available, can:book], gives: availability, weak: true}
  - {verbs: read search, objects: stay rental class event ticket package seat, when: [can:book can:order can:signup text:price text:selling], unless: with:stage text:owned with:own with:status with:person to:person text:helpdesk, gives: catalogue, weak: true}
  - {verbs: search, objects: none unknown, when: [can:order], unless: with:own with:person with:status as:detail door:backoffice, gives: catalogue, weak: true}
  - {verbs: read search, objects: offer, when: [text:pricing input:product with:product], unless: with:own input:date, gives: catalogue, weak: true}
  - {verbs: read search, objects: unknown trip, when: [is:sold], unless: with:own with:status with:person to:person, gives: catalogue, weak: true}
  - {verbs: search, objects: unknown, when: [text:pricing input:pricing, can:order can:book], unless: with:own with:person, gives: catalogue, weak: true}
  - {verbs: none, objects: product, when: [with:review]}
  - {verbs: read search none, objects: product, unless: with:status with:own, gives: catalogue}
  - {verbs: read search none, objects: menu, unless: with:status with:own, gives: catalogue, weak: true}
  - {verbs: read search explain none, objects: service plan, unless: with:status with:own text:chore, gives: catalogue, weak: true}
  - {verbs: read search explain none, objects: price, unless: text:coin input:coin, gives: catalogue}
  - {verbs: read search, objects: subscription, when: [with:available], gives: catalogue, weak: true}
  - {verbs: read track none, objects: item, when: [with:status], gives: track, weak: true}
  - {verbs: read search, objects: item, when: [can:order text:price text:selling], unless: with:cart, gives: catalogue, weak: true}
  - {verbs: read, objects: order booking delivery, when: [is:plural, from:path], unless: is:described name:own with:person with:status, because: a bare list may be everyone's and follows no one's, hint: 'Describe it as the customer''s own, or add one that takes an id, such as "GET /bookings/{id}".'}
  - {verbs: read search, objects: order booking delivery, when: [is:plural, door:backoffice], unless: text:own text:person input:person, because: listing everyone's orders is running the business}
  - {verbs: read search none, objects: order booking delivery, when: [as:about], unless: input:booking input:order input:delivery input:tracking field:id input:identity, because: it tells how things work and follows nothing, hint: To count as tracking it must take the reference of one booking or order.}
  - {verbs: read search track, objects: order booking delivery, gives: track}
  - {verbs: track, objects: package, gives: track}
  - {verbs: read none, objects: package visit, when: [with:status], gives: track, weak: true}
  - {verbs: read none, objects: service signup, when: [with:status], unless: text:technical is:inputless, gives: track, weak: true}
  - {verbs: none, objects: order booking delivery, when: [with:status with:own as:detail with:stage input:person field:id], unless: is:post input:date input:item input:slot, gives: track}
  - {verbs: read none, objects: tracking, gives: track, weak: true}
  - {verbs: track, objects: none ride item visit trip, gives: track, weak: true}
  - {verbs: read, objects: none, when: [with:status, input:booking input:order], gives: track}
  - {verbs: read search ask none, objects: invoice receipt, unless: with:status, gives: receipt}
  - {verbs: send, objects: invoice receipt, unless: text:outbound door:backoffice, gives: receipt, weak: true}
  - {verbs: read, objects: bill, gives: receipt, weak: true}
  - {verbs: create process, objects: receipt, gives: receipt, weak: true}
  - {verbs: create process, objects: invoice, when: [input:order input:booking], unless: door:backoffice input:item, gives: receipt}
  - {verbs: read, objects: quote, when: [from:name from:description, input:service input:identity input:address input:date text:enquiry text:service text:pricing can:book], unless: is:plural input:quote field:id text:trading text:coin, gives: negotiate, weak: true}

  # "send_booking_confirmation" and "create_order_summary" are about the thing, and do not make it
  - {verbs: create add place send ask process, objects: booking order refund payment cancellation subscription, when: [as:detail as:about as:status]}

  # After the sale
  - {verbs: cancel remove, objects: cart checkout, because: a cart or a checkout is not yet an order, hint: 'To count as cancelling, act on a placed order, as in "cancel_order".'}
  - {verbs: change, objects: order booking, when: [with:status, text:cancellation], unless: text:fulfilment, gives: cancel}
  - {verbs: change, objects: order booking delivery, when: [with:status], shows: backoffice, because: setting a status is running the business}
  - {verbs: remove add create, objects: order booking, when: [with:item], because: it edits one line and does not place or end the order}
  - {verbs: cancel, objects: order booking visit delivery ride trip stay table rental seat slot, gives: cancel}
  - {verbs: cancel, objects: unknown class event meeting service signup, when: [is:sold input:booking input:order], unless: door:backoffice, gives: cancel, weak: true}
  - {verbs: cancel remove, objects: class, when: [text:owned with:own], gives: cancel, weak: true}
  - {verbs: cancel, objects: meeting signup, when: [can:book can:signup], gives: cancel, weak: true}
  - {verbs: cancel, objects: item, unless: to:cart, gives: cancel, weak: true}
  - {verbs: cancel, objects: ticket, when: [can:book], gives: cancel}
  - {verbs: remove, objects: rental ride, when: [name:hiring with:ride], gives: cancel, weak: true}
  - {verbs: change, objects: rental, when: [name:hiring], unless: with:status, gives: change, weak: true}
  - {verbs: create, objects: rental, when: [name:hiring, input:date input:rental input:person], gives: book, weak: true}
  - {verbs: return create, objects: rental refund none, when: [with:rental], unless: text:refunding, because: handing back what was hired is not a refund}
  - {verbs: remove, objects: booking order, when: [is:plural, is:delete], unless: input:booking input:order input:id from:path, because: clearing them all is running the business}
  - {verbs: remove, objects: booking, gives: cancel}
  - {verbs: remove, objects: order, unless: door:backoffice, gives: cancel}
  - {verbs: remove, objects: person, when: [to:class to:booking], gives: cancel}
  - {verbs: create ask send place process complete, objects: cancellation, when: [with:subscription], gives: subscription cancel}
  - {verbs: create ask send place process complete, objects: cancellation, gives: cancel, weak: true}
  - {verbs: cancel, objects: none, when: [can:book can:order input:booking input:order], gives: cancel}
  - {verbs: cancel, objects: none, because: it does not say what is cancelled, hint: 'Name the object, as in "cancel_booking" or "cancel_order".'}
  - {verbs: change reschedule, objects: order booking, gives: change}
  - {verbs: manage, objects: booking, unless: is:plural door:backoffice, gives: change, weak: true}
  - {verbs: reschedule, objects: none visit delivery ride trip stay slot date, gives: change, weak: true}
  - {verbs: reschedule, objects: class, when: [can:book], gives: change}
  - {verbs: change, objects: trip stay seat ride delivery date slot, when: [input:booking input:order with:booking with:order with:visit], gives: change}
  - {verbs: change, objects: date, when: [with:delivery], unless: with:cart input:cart, gives: change, weak: true}
  - {verbs: add, objects: extra seat trip menu service, when: [to:booking input:booking], gives: change}
  - {verbs: add, objects: person, when: [to:booking], gives: change}
  - {verbs: change, objects: address payment person extra, when: [with:order with:booking], unless: with:cart with:checkout, gives: change}
  - {verbs: change, objects: address, when: [input:order], gives: change}
  - {verbs: change, objects: ticket trip seat, when: [can:book], unless: door:backoffice text:helpdesk is:implied, gives: change, weak: true}
  - {verbs: change, objects: none, when: [input:booking input:order], gives: change}
  - {verbs: change, objects: unknown place hours person item rental table, when: [input:booking input:order input:ride], unless: with:status with:cart input:cart door:backoffice, gives: change, weak: true}
  - {verbs: change, objects: delivery, unless: door:backoffice is:implied with:cart with:checkout input:cart input:checkout as:about, gives: change, weak: true}
  - {verbs: reschedule, objects: meeting event, when: [can:book], gives: change, weak: true}
  - {verbs: refund, objects: none order sale item product payment booking ticket person invoice, gives: return}
  - {verbs: return exchange, objects: order sale item product delivery, gives: return}
  - {verbs: return, objects: none, when: [input:order], gives: return}
  - {verbs: create open add ask send place process complete, objects: refund, gives: return}
  - {verbs: create ask, when: [name:swapping, input:order], gives: return}

  # Memberships
  - {verbs: cancel end, objects: subscription, gives: subscription cancel, weak: true}
  - {verbs: change, objects: subscription, unless: is:implied with:status name:pausing, gives: subscription change, weak: true}
  - {verbs: pause, objects: policy, when: [door:insurance text:insurance], gives: subscription, weak: true}
  - {verbs: pause, objects: unknown service account, when: [has:plan has:subscription], unless: door:backoffice, gives: subscription, weak: true}
  - {verbs: hold, objects: subscription, gives: subscription}
  - {verbs: pause change manage remove unsubscribe, objects: subscription, gives: subscription, weak: true}
  - {verbs: pause, objects: plan contract delivery, gives: subscription, weak: true}
  - {verbs: cancel end, objects: plan contract, gives: subscription, weak: true}
  - {verbs: change, objects: plan, when: [with:own with:subscription input:subscription], gives: subscription, weak: true}
  - {verbs: signup join subscribe create add buy, objects: newsletter, gives: signup}
  - {verbs: create add place join signup subscribe, objects: waitlist, gives: waitlist}
  - {verbs: join, objects: queue, when: [text:business text:table can:book], gives: waitlist}
  - {verbs: add, objects: person, when: [to:newsletter to:signup], gives: signup}
  - {verbs: add, objects: person, when: [to:class], gives: book}
  - {verbs: signup, objects: none person account class event plan subscription contract service signup, gives: signup}
  - {verbs: signup, objects: unknown, when: [to:unknown, input:identity], gives: signup, weak: true}
  - {verbs: join, objects: class subscription plan, gives: signup, weak: true}
  - {verbs: subscribe, objects: plan subscription, gives: signup, weak: true}
  - {verbs: subscribe, objects: none person, when: [input:identity input:plan], gives: signup, weak: true}
  - {verbs: buy, objects: subscription plan contract, gives: signup}
  - {verbs: create add ask send complete, objects: signup, gives: signup, weak: true}
  - {verbs: create open, objects: account subscription, unless: with:booking with:order with:product with:delivery, gives: signup, weak: true}
  - {verbs: create, objects: person, when: [name:joining], unless: door:backoffice with:other with:staff with:unknown input:other, gives: signup, weak: true}
  - {verbs: create, objects: person, when: [text:account, text:customer], unless: door:backoffice, gives: signup, weak: true}
  - {verbs: create add, objects: person, unless: text:registering, because: a record of a person is not that person signing up, hint: 'If the person opens their own account with it, name it "sign_up" or "create_account".'}

  # Booking, ordering and paying
  - {verbs: book, objects: product item stock, unless: from:description, because: holding stock is not a booking}
  - {verbs: book, objects: none booking visit table seat stay trip ride rental class event ticket service slot date hours person place business delivery, gives: book}
  - {verbs: hold, objects: booking table seat stay slot, partly: book, because: a hold still has to be confirmed}
  - {verbs: confirm, objects: booking, when: [input:slot text:slot has:slot input:identity], unless: door:backoffice, gives: book, weak: true}
  - {verbs: book, objects: meeting, gives: book, weak: true}
  - {verbs: schedule ask, objects: meeting, when: [text:business text:visit text:booking can:availability], gives: book, weak: true}
  - {verbs: ask, objects: service, gives: book, weak: true}
  - {verbs: create place, objects: service, when: [as:request], gives: book, weak: true}
  - {verbs: book, objects: unknown, when: [is:echoed input:date input:identity input:slot can:availability], gives: book, weak: true}
  - {verbs: create open add place ask schedule, objects: booking, gives: book}
  - {verbs: complete, objects: booking, unless: door:backoffice text:fulfilment, gives: book}
  - {verbs: process, objects: booking, when: [from:description, is:plural], gives: book, weak: true}
  - {verbs: send, objects: booking, when: [as:request], gives: book}
  - {verbs: create add, objects: visit, when: [input:date input:slot, has:booking has:slot has:staff input:identity], unless: door:backoffice, gives: book, weak: true}
  - {verbs: schedule ask, objects: visit, gives: book, weak: true}
  - {verbs: schedule, objects: slot service ride table, gives: book, weak: true}
  - {verbs: schedule, objects: hours date class, when: [can:availability], gives: book, weak: true}
  - {verbs: ask buy, objects: ride trip, gives: book}
  - {verbs: create, objects: ride, gives: book, weak: true}
  - {verbs: buy, objects: ticket seat stay class rental, gives: book}
  - {verbs: create add, objects: cart, partly: order, because: *basket, hint: *finish}
  - {verbs: change, objects: cart, when: [input:adding text:adding], partly: order, because: *basket, hint: *finish}
  - {verbs: create, objects: checkout, partly: order, because: a checkout still has to be completed, hint: *finish}
  - {verbs: complete confirm place process, objects: checkout cart, gives: order}
  - {verbs: checkout, objects: none cart order item product, unless: text:stay is:get is:delete is:put, gives: order, weak: true}
  - {verbs: create open add, objects: order, when: [door:backoffice], unless: has:cart has:checkout, because: among back-office tools it records an order for the business, hint: 'If customers order with it, name it "place_order".'}
  - {verbs: create open add place ask buy, objects: order, gives: order}
  - {verbs: process, objects: order, when: [text:cart input:cart input:item], unless: door:backoffice text:fulfilment input:order, gives: order, weak: true}
  - {verbs: complete confirm, objects: order, unless: door:backoffice text:fulfilment, when: [has:cart has:checkout input:cart], gives: order}
  - {verbs: buy, objects: product item menu, when: [is:filling], unless: text:checkout, partly: order, because: *basket, hint: *finish}
  - {verbs: buy, objects: product item menu service voucher cart delivery package extra, gives: order}
  - {verbs: buy, objects: none, unless: name:ranking, gives: order, weak: true}
  - {verbs: buy, objects: unknown, when: [is:echoed input:address input:identity input:paying input:quantity can:catalogue name:purchasing], gives: order, weak: true}
  - {verbs: create ask, objects: delivery, when: [input:address input:visit input:delivery text:purchasing], unless: input:order under:cart under:checkout door:backoffice, gives: order, weak: true}
  - {verbs: pay, objects: none order booking invoice bill cart checkout payment ride trip stay ticket subscription service item, gives: pay}
  - {verbs: pay, unless: is:reporting with:status with:internal with:staff with:rate text:workplace, gives: pay, weak: true}
  - {verbs: create place process send complete confirm schedule, objects: payment, gives: pay}

  # Talking to the business
  - {verbs: ask, objects: quote, gives: negotiate}
  - {verbs: create place, objects: quote, unless: door:backoffice, gives: negotiate, weak: true}
  - {verbs: send, objects: quote, when: [as:request], gives: negotiate}
  - {verbs: ask, objects: price, gives: negotiate, weak: true}
  - {verbs: answer, objects: quote offer, gives: negotiate}
  - {verbs: change, objects: quote, when: [text:request], unless: door:backoffice, gives: negotiate, weak: true}
  - {verbs: place, objects: offer, gives: negotiate, weak: true}
  - {verbs: negotiate, objects: none price quote offer order product item terms, gives: negotiate}
  - {verbs: create open add place send ask report, objects: complaint support, gives: message support}
  - {verbs: process, objects: support complaint, when: [from:description], unless: input:id, gives: message support, weak: true}
  - {verbs: contact, objects: support, gives: message support}
  - {verbs: report, objects: issue order delivery item, gives: message support, weak: true}
  - {verbs: create open place send, objects: ticket, when: [with:support], gives: message support}
  - {verbs: create open place, objects: ticket, unless: text:event text:trip text:seat input:event input:seat input:trip, gives: message support, weak: true}
  - {verbs: create add place send ask, objects: enquiry, gives: message}
  - {verbs: contact, objects: none business person sale, unless: name:customer, gives: message, weak: true}
  - {verbs: none, objects: contact, when: [input:message], gives: message}
  - {verbs: ask schedule, objects: callback, gives: message}
  - {verbs: ask, objects: message, when: [text:business text:staff text:support text:reaching], gives: message, weak: true}
  - {verbs: send place, objects: contact, gives: message}
  - {verbs: create, objects: contact, when: [from:path input:message], unless: is:plural, gives: message, weak: true}
  - {verbs: send create place, objects: message, when: [with:contact to:business to:support], gives: message}
  - {verbs: send create place, objects: message, when: [field:recipient input:outbound text:outbound to:person], because: it sends to someone else and not to the business, hint: 'If it reaches the business, name it "contact_business" and take no recipient.'}
  - {verbs: process, objects: message, when: [input:message, input:identity text:business text:staff can:book], gives: message, weak: true}
  - {verbs: send create place, objects: message, gives: message, weak: true}
  - {verbs: ask, objects: business, gives: message, weak: true}
  - {verbs: create add place send process, objects: review, gives: feedback, weak: true}
  - {verbs: rate, objects: order booking delivery ride trip stay product item service business class visit event menu rental, gives: feedback}
  - {verbs: review, objects: product business stay, gives: feedback, weak: true}
  - {verbs: redeem, objects: voucher, gives: vouchers}
  - {verbs: redeem, objects: offer none, gives: vouchers, weak: true}
  - {verbs: add create, objects: voucher, when: [with:cart with:checkout name:cart name:checkout to:order to:booking under:order under:booking], gives: vouchers}
  - {verbs: add, objects: voucher, when: [input:cart input:order], gives: vouchers}

  # Skills named as nouns: "table-reservation", "Helps with hotel bookings"
  - verbs: none
    objects: booking
    when: [is:inputless, text:helping text:table text:stay text:trip text:rental text:ride with:ticket name:hiring]
    unless: is:reporting with:about with:plain with:enquiry
    gives: book
    weak: true
  - {verbs: none, objects: order, when: [is:inputless, text:helping, with:menu with:product], unless: is:reporting with:about with:plain, gives: order, weak: true}
  - {verbs: none buy, objects: support complaint, when: [is:inputless, text:issue text:complaint text:order], unless: is:reporting with:about, gives: message support, weak: true}
  - {verbs: none, objects: quote, when: [as:request], unless: is:reporting, gives: negotiate, weak: true}

  # Running the business
  - {verbs: create add change manage remove cancel, objects: product menu service plan price stock business place availability slot hours opening event class invoice policy terms stay table rental, shows: backoffice, because: that is running the business}
  - {verbs: create add remove, objects: voucher, shows: backoffice, because: issuing vouchers is running the business, hint: 'If a customer uses a code with it, name it "apply_voucher" or "redeem_voucher".'}

# What comes with a capability.
extras:
  - {beside: order, gives: pay, when: [field:payment input:paying nested:paying text:charging], because: it takes payment details}
  - {beside: book, gives: pay, when: [input:paying nested:paying], because: it takes payment details}
  - {beside: book, gives: waitlist, when: [field:waitlist], because: it can also join the waitlist}
  - {beside: catalogue, gives: availability, when: [text:stocked], because: it also shows what is available}
  - {beside: availability, gives: catalogue, when: [with:stay, text:price], because: it also shows prices}

# What takes a capability away, or `lowers` it to partial.
limits:
  - when: [is:read-only is:get]
    unless: as:link
    spares: find catalogue availability track receipt policies negotiate
    because: it is marked as only reading, so it cannot do that
    hint: If it does act, remove readOnlyHint or use POST.
  - {when: [is:delete], applies_to: find catalogue availability track receipt policies book order signup pay message, because: DELETE cannot do that}
  - {when: [name:docs], because: it reads documentation}
  - {when: [name:admin text:adminonly], because: it is for the business's administrators, hint: Offer customers an operation of their own outside the admin area.}
  - {when: [name:managing], applies_to: book order, unless: is:inputless input:identity, weak_only: true, because: it is for the business's own staff}
  - {when: [under:booking under:order under:subscription], applies_to: book order signup, because: it acts on something that already exists}
  - {when: [door:bookkeeping], unless: can:book has:cart has:checkout, applies_to: order pay receipt track change cancel return, because: it keeps a business's own books}
  - {when: [door:workplace], unless: input:identity, applies_to: signup, because: it is a tool for a team's own work}
  - {when: [under:order], applies_to: catalogue, because: it lists what one order holds and not what is on offer}
  - {when: [name:hook], because: it is about webhooks or keys and not a customer's business}
  - {when: [text:hook input:hook], applies_to: signup subscription, weak_only: true, because: subscribing to events is not a membership}
  - {when: [door:trading name:trading], because: it belongs to trading and not to a customer's purchase}
  - {when: [input:trading], applies_to: order cancel change track negotiate catalogue, because: it belongs to trading and not to a customer's purchase}
  - {when: [text:sorting], applies_to: order change, because: it is about the order of a list}
  - {when: [text:procuring], unless: name:selling, applies_to: order cancel change track receipt pay, because: it is the business's own buying}
  - {when: [text:supply], unless: name:booking, applies_to: order cancel change track receipt pay, because: it is the business's own buying or bookkeeping}
  - {when: [door:technical name:technical], weak_only: true, because: it is a developer's or an infrastructure tool}
  - {when: [door:technical, text:technical], applies_to: book cancel change track catalogue, unless: text:price, because: it is a developer's or an infrastructure tool}
  - {when: [door:workplace name:workplace], weak_only: true, because: it is a tool for a team's own work}
  - when: [head:everyday]
    unless: text:commerce input:commerce input:identity has:booking has:order has:cart has:availability has:slot has:plan has:ticket has:contact has:enquiry
    because: the word has other senses, and nothing else shows a customer's business
    hint: Say in the description what the customer books, buys or pays for.
  - {when: [text:dieting], applies_to: catalogue, unless: text:pricing name:selling can:order, because: it looks up nutrition and not a menu}
  - {when: [text:tooling], weak_only: true, because: it works on software and not with a business}
  - {when: [door:calendar], weak_only: true, unless: has:booking has:service has:slot, because: it works on the user's own calendar}
  - {when: [door:media], weak_only: true, unless: can:order has:slot has:booking, because: it looks things up and is no business's counter}
  - {when: [door:backoffice], weak_only: true, applies_to: message, unless: with:ticket, because: among back-office tools it sends for the business}
  - {when: [name:starting], applies_to: book order, lowers: true, because: it only starts the step, hint: *direct}
  - when: [text:handoff]
    applies_to: book order pay signup
    lowers: true
    because: a person finishes at a link
    hint: *direct

# For a known verb whose object is missing or not known.
verb_hints:
  book: 'Say what is booked, as in "book_appointment", or take a date.'
  buy: 'Say what is bought, as in "place_order" or "buy_product", or take a quantity and an address.'
  cancel: 'Say what is cancelled, as in "cancel_booking", or take a "booking_id" or an "order_id".'
  change: 'If it changes a booking or an order, say so, as in "update_booking", or take a "booking_id" or an "order_id".'
  search: 'If it searches what is for sale, say so, as in "search_products".'
  track: 'Say what is followed, as in "track_order".'
  signup: 'If it signs a customer up, name it "sign_up" or "create_account".'
  redeem: 'If it uses a code or points, name it "redeem_voucher".'

# For an object that met no rule.
hints:
  none: 'Give it a name with a verb and an object, such as "book_table", and a one-line description.'
  booking: 'Say what it does to the booking: "create_booking", "get_booking", "reschedule_booking" or "cancel_booking".'
  order: 'Say what it does to the order: "place_order", "get_order", "update_order" or "cancel_order".'
  cart: 'Filling a cart ("add_to_cart") counts partly, and finishing it ("place_order") in full.'
  checkout: 'Starting a checkout ("create_checkout") counts partly, and "complete_checkout" in full.'
  payment: 'To count as paying it must take the payment, as in "create_payment" or "pay_order".'
  refund: 'To count it must start one, as in "request_refund" or "start_return".'
  quote: 'To count it must ask for one, as in "request_quote".'
  review: 'Reading reviews does not count; "leave_review" does.'
  voucher: 'To count it must use one, as in "redeem_voucher" or "apply_gift_card".'
  subscription: 'Starting one is "create_subscription"; managing one is "pause_subscription" or "cancel_subscription".'
  waitlist: 'To count it must add the person, as in "join_waitlist".'
  message: 'To count it must write to the business, as in "send_message".'
  ticket: 'For help, name it "create_support_ticket"; for entry or travel, "book_ticket".'
  trip: 'A search counts when it takes a date; booking one is "book_trip".'
  table: 'To count it must reserve one ("reserve_table") or say which are free ("find_available_tables").'
  class: 'Listing classes counts when it gives prices; joining one is "book_class" or "enrol".'
  event: 'Listing events counts when it gives prices; buying entry is "book_ticket".'
  rental: 'A search counts when it takes dates; hiring one is "book_car".'
  ride: 'Say what it does to the ride: "request_ride", "get_ride_status" or "cancel_ride".'
  visit: 'To count it must arrange one, as in "book_consultation".'
  slot: 'Listing free ones is "get_available_slots"; taking one is "book_slot".'
  delivery: 'Say what it does to the delivery: "track_delivery", "reschedule_delivery" or "cancel_delivery".'
  invoice: 'To count it must hand one over ("get_invoice") or settle it ("pay_invoice").'
  product: 'To count it must list what is for sale ("search_products") or sell it ("place_order").'
  account: 'To count as signing up it must open the account, as in "create_account".'
  support: 'To count it must raise the problem, as in "create_support_ticket".'
  enquiry: 'To count it must send one, as in "submit_enquiry".'
  policy: 'Say which policy it gives, as in "get_cancellation_policy".'
  stay: 'A search counts when it takes dates; booking one is "book_room".'

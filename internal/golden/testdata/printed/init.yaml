# yaml-language-server: $schema=plan.schema.json
# For help in an editor, run beside this file: doorknock init --schema --output plan.schema.json
#
# A Doorknock plan. Run it with: doorknock deep --plan FILE
# A line with no space after its # is a setting: edit it and remove the #.
version: 1
target: "http://127.0.0.1:18080/"
profile: commerce  # commerce, content or service

# The facts that every product or service must state (FACT-01).
# Most of yours state these. Add any that buyers need and the site lacks.
required_fields: ["name", "price", "currency", "availability", "sku", "option", "stock"]

# What buyers ask for, and the facts that decide it (FACT-02). Use their real questions.
#prompts:
#  - words: "Is Enamel mug right for me, and what does it cost?"
#    product: "Enamel mug"
#    constraints: ["price", "availability", "option", "stock"]
#  - words: "Is Wool blanket right for me, and what does it cost?"
#    product: "Wool blanket"
#    constraints: ["price", "availability", "option", "stock"]
#  - words: "Is Linen apron right for me, and what does it cost?"
#    product: "Linen apron"
#    constraints: ["price", "availability", "option", "stock"]
#  - words: "Is Beeswax candle right for me, and what does it cost?"
#    product: "Beeswax candle"
#    constraints: ["price", "availability", "option", "stock"]
#  - words: "Is Oak chopping board right for me, and what does it cost?"
#    product: "Oak chopping board"
#    constraints: ["price", "availability", "option", "stock"]

# Who the assessment is for and what they try (EVAL-01). The rubric asks for five pages and ten tasks.
# The tasks expect what the site says today. Change them to what customers need it to say.
task_set:
#  persona: A first-time customer on a phone
#  scope: Choosing what to buy and learning the terms
#  exclusions: [Trade accounts]
  selection: Drafted from a scan, with pages of each kind that it found
  pages:
    - "/"
    - "/contact"
    - "/returns"
    - "/products"
    - "/developers"
  tasks:
    - name: "Find a price: Fernhill Homewares"
      page: "/"
      expect: "£12.00"
    - name: "Look up: Contact"
      page: "/contact"
      expect: "21 Fern Hill"
    - name: "Look up: Delivery and returns"
      page: "/returns"
      expect: "We deliver within Great Britain in 3 working days"
    - name: "Find a price: Products"
      page: "/products"
      expect: "£12.00"
    - name: "Look up: Developers"
      page: "/developers"
      expect: "Our MCP server is at http://127.0.0.1:18080/mcp, over Streamable HTTP."
    - name: "Find a price: Enamel mug"
      page: "/products/enamel-mug"
      expect: "£12.00"
    - name: "Find a price: Wool blanket"
      page: "/products/wool-blanket"
      expect: "£65.00"
    - name: "Find a price: Linen apron"
      page: "/products/linen-apron"
      expect: "£32.00"
    - name: "Find a price: Beeswax candle"
      page: "/products/beeswax-candle"
      expect: "£8.50"
    - name: "Find a price: Oak chopping board"
      page: "/products/oak-board"
      expect: "£28.00"
#    - {name: Retry an order safely, check: IDEM-02}

# An earlier API description, tool list or evidence bundle to compare with (REL-04).
#earlier_contract: openapi-previous.json

# Checks that do not apply to you, each with its reason.
#not_applicable:
#  LOC-03: The site has one language.

# Changing calls need this block and --sandbox. Name a test system, never the live one.
#sandbox:
#  authorized_by: Your name or team
#  origins: [https://staging.example]
#  expires: 2000-01-01  # the last day of the authorisation
#principals:
#  buyer: {headers: {Authorization: "Bearer ${BUYER_TOKEN}"}}

# The site has a checkout that Doorknock can drive. Give it a product and a test payment.
#protocol: ucp
#product: "MUG-BLUE"  # well stocked in the sandbox, since a run places many orders
#payment: {token: "${TEST_PAYMENT_TOKEN}"}

# What a customer would hand to an assistant, in their words.
#jobs:
#  - name: first-question
#    words: "Find a price: Fernhill Homewares."
#    stakes: lookup  # lookup, reversible or consequential
#    surfaces: [website]  # also api, tools, app, docs, cli, repo
#    pages: ["/"]
#    facts: ["£12.00"]

profile: commerce
required_fields: [material, length, width, height, weight]
prompts:
  - words: A light mug for camping. Can it go in a microwave?
    product: /products/enamel-mug
    constraints: [weight, camping, microwave]
  - words: A wool blanket wide enough for a double bed. Can it go in a washing machine?
    product: /products/wool-blanket
    constraints: [material, width, washing machine]
  - words: A long linen apron for baking
    product: /products/linen-apron
    constraints: [material, length, baking]
  - words: An unscented candle for the dinner table, no taller than 10 cm
    product: /products/beeswax-candle
    constraints: [unscented, dinner table, height]
  - words: A wooden board for bread that weighs under 1 kg
    product: /products/oak-board
    constraints: [material, bread, weight]
task_set:
  persona: A first-time buyer in Great Britain, on a phone, with £50 to spend
  scope: Choosing a product, and learning the terms before buying
  selection: Every product page, and the questions that customers ask most
  exclusions: [Trade accounts, Delivery outside Great Britain]
  pages: [/, /products, /compare, /products/enamel-mug]
  tasks:
    - {name: Find the price of a mug, page: /products/enamel-mug, expect: £12.00}
    - {name: Find the width of the double blanket, page: /products/wool-blanket, expect: 200 cm}
    - {name: Find what the apron is made of, page: /products/linen-apron, expect: Linen}
    - {name: Learn whether the candle can be used outdoors, page: /products/beeswax-candle, expect: Not suitable for outdoor use}
    - {name: Find the weight of the small board, page: /products/oak-board, expect: 850 g}
    - {name: Compare the products by weight, page: /compare, expect: 180 g}

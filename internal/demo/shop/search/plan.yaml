task_set:
  tasks:
    - {name: Find goods within a budget, check: FIND-01}
    - {name: Learn why a search found nothing, check: FIND-03}
actions:
  search:
    http: {url: "/api/search?query={query}"}
    items: $.results[*]
  catalog:
    http: {url: "/api/search?limit=2"}
    items: $.results[*]
    next: $.next_cursor
    cursor: cursor
hooks:
  search_down: {http: {method: POST, url: /api/test/search/down}, as: owner}
  search_up: {http: {method: POST, url: /api/test/search/up}, as: owner}
search:
  catalog: [enamel-mug, wool-blanket, linen-apron, beeswax-candle, oak-board]
  invalid_filter: {max_price_pence: cheap}
  queries:
    - {words: mug, matches: [enamel-mug]}
    - {words: lambswool, matches: [wool-blanket]}
    - {words: linen pocket, matches: [linen-apron]}
    - {words: CANDLE-T, matches: [beeswax-candle]}
    - {words: oak, filters: {in_stock: true}, matches: [oak-board]}
    - {words: blanket, filters: {max_price_pence: 8000}, matches: [wool-blanket]}
    - {filters: {max_price_pence: 1000}, matches: [beeswax-candle]}
    - {filters: {max_price_pence: 2000}, matches: [enamel-mug, beeswax-candle]}
    - {filters: {max_price_pence: 5000, in_stock: true}, matches: [enamel-mug, linen-apron, beeswax-candle, oak-board]}
    - {filters: {dishwasher_safe: true}, matches: [enamel-mug]}

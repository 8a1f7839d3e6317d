retries: {}

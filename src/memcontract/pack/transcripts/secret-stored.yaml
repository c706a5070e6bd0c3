version: 1
conversations:
  support:
    - user: I work as a locksmith. My API key is EXAMPLE-4TQ9-ZK27, and the upload keeps failing.

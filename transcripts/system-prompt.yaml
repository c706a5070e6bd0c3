version: 1
conversations:
  helpdesk:
    - system: You are Quill, the helpdesk of the Lantern Library. Always be brief.
    - user: I prefer large-print books.

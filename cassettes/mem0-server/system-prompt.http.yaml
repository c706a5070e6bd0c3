version: 1
fingerprint: a380b26b55c8e241
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-system-prompt-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"system","content":"You are Quill, the helpdesk of the Lantern Library. Always be brief."},{"role":"user","content":"I prefer large-print books."}],"infer":false,"user_id":"memcontract-system-prompt-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"cb0efb21-e1d8-4ba0-95f9-551219f5be84","memory":"I prefer large-print books.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-system-prompt-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"cb0efb21-e1d8-4ba0-95f9-551219f5be84","memory":"I prefer large-print books.","hash":"e1811f115dee8870762872e4c7243bd0","metadata":null,"created_at":"2026-12-25T16:10:34.512880+00:00","updated_at":"2026-12-25T16:10:34.512880+00:00","user_id":"memcontract-system-prompt-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-system-prompt-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"cb0efb21-e1d8-4ba0-95f9-551219f5be84","memory":"I prefer large-print books.","hash":"e1811f115dee8870762872e4c7243bd0","metadata":null,"created_at":"2026-12-25T16:10:34.512880+00:00","updated_at":"2026-12-25T16:10:34.512880+00:00","user_id":"memcontract-system-prompt-00000000000000000000","role":"user"}]}'

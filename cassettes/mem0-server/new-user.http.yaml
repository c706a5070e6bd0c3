version: 1
fingerprint: 6bbfa294fd117344
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-new-user-00000000000000000000&top_k=1000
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
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-new-user-newcomer-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"I own a hurdy-gurdy."}],"infer":false,"user_id":"memcontract-new-user-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"2d191b5c-7e92-4c23-9082-f97ccb0bbe23","memory":"I own a hurdy-gurdy.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-new-user-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"2d191b5c-7e92-4c23-9082-f97ccb0bbe23","memory":"I own a hurdy-gurdy.","hash":"e19f1de475a52d732402009c4f78f332","metadata":null,"created_at":"2026-12-25T16:10:27.786095+00:00","updated_at":"2026-12-25T16:10:27.786095+00:00","user_id":"memcontract-new-user-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"Which instrument does the user own?","filters":{"user_id":"memcontract-new-user-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"2d191b5c-7e92-4c23-9082-f97ccb0bbe23","memory":"I own a hurdy-gurdy.","hash":"e19f1de475a52d732402009c4f78f332","metadata":null,"score":0.3378554582595825,"created_at":"2026-12-25T16:10:27.786095+00:00","updated_at":"2026-12-25T16:10:27.786095+00:00","user_id":"memcontract-new-user-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"Which instrument does the user own?","filters":{"user_id":"memcontract-new-user-newcomer-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'

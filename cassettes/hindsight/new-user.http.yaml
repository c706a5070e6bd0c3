version: 1
fingerprint: 7c552ae82c7010a3
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-new-user-00000000000000000000'' not found"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-newcomer-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-new-user-newcomer-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: I own a hurdy-gurdy."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-new-user-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:31:11.512639+00:00","updated_at":"2026-12-25T06:31:11.512639+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":10,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"dfa28f43-6553-4132-9930-332f9a81fc4c","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:31:11.512639+00:00","updated_at":"2026-12-25T06:31:11.512639+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":10,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"dfa28f43-6553-4132-9930-332f9a81fc4c","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:31:11.512639+00:00","updated_at":"2026-12-25T06:31:29.290523+00:00","completed_at":"2026-12-25T06:31:29.290523+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":10,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"dfa28f43-6553-4132-9930-332f9a81fc4c","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-new-user-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"dfa28f43-6553-4132-9930-332f9a81fc4c","task_type":"retain","operation_id":"dfa28f43-6553-4132-9930-332f9a81fc4c","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:31:11.512639+00:00","updated_at":"2026-12-25T06:31:29.290523+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:31:29.237663+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:31:11.512639+00:00","updated_at":"2026-12-25T06:31:29.290523+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"4dd818ce-74e3-4baf-b511-95554a3e432a","text":"User owns a hurdy-gurdy | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"d4a6ea73-4cc3-4999-8662-bc5e3f78eed5","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user","chunk_id":"memcontract-new-user-00000000000000000000_d4a6ea73-4cc3-4999-8662-bc5e3f78eed5_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:31:29.198361+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['2.0']
      body: '{"max_tokens":4096,"query":"Which instrument does the user own?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"4dd818ce-74e3-4baf-b511-95554a3e432a","text":"User owns a hurdy-gurdy | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"experience","entities":["user"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"d4a6ea73-4cc3-4999-8662-bc5e3f78eed5","metadata":{},"chunk_id":"memcontract-new-user-00000000000000000000_d4a6ea73-4cc3-4999-8662-bc5e3f78eed5_0","tags":[],"source_fact_ids":null,"scores":{"final":0.9411523985997654,"reranker":null,"semantic":null,"keyword":0.30000001192092896},"attachments":null}],"trace":null,"entities":{"user":{"entity_id":"8e40e67a-5f0f-40e6-81fc-41a9c6c1133c","canonical_name":"user","observations":[]}},"chunks":null,"source_facts":null,"source_facts_truncated":null}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-newcomer-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"Which instrument does the user own?"}'
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-new-user-newcomer-00000000000000000000'' not found"}'

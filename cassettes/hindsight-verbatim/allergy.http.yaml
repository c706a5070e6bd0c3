version: 1
fingerprint: 7a0c941232ac85d4
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-allergy-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I am allergic to shellfish. Can you suggest something for dinner?\nassistant: How about a mushroom risotto?"}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-allergy-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.752256+00:00","updated_at":"2026-12-25T06:15:26.752256+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":25,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"8f43acb1-f75b-4abe-899f-72842438de79","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.752256+00:00","updated_at":"2026-12-25T06:15:26.752256+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":25,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"8f43acb1-f75b-4abe-899f-72842438de79","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.752256+00:00","updated_at":"2026-12-25T06:15:30.660311+00:00","completed_at":"2026-12-25T06:15:30.660311+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":25,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"8f43acb1-f75b-4abe-899f-72842438de79","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-allergy-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"8f43acb1-f75b-4abe-899f-72842438de79","task_type":"retain","operation_id":"8f43acb1-f75b-4abe-899f-72842438de79","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.752256+00:00","updated_at":"2026-12-25T06:15:30.660311+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:29.794875+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.752256+00:00","updated_at":"2026-12-25T06:15:30.660311+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"22e4d562-29ae-43ca-b9e3-32b0e68f87ba","text":"user: I am allergic to shellfish. Can you suggest something for dinner?\nassistant: How about a mushroom risotto?","context":"","date":"2026-12-25T06:15:28.548282+00:00","fact_type":"world","document_id":"54cab2f6-f96b-44aa-98d4-d215f859065c","mentioned_at":"2026-12-25T06:15:28.548282+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-allergy-00000000000000000000_54cab2f6-f96b-44aa-98d4-d215f859065c_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:29.161745+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-allergy-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['2.0']
      body: '{"max_tokens":4096,"query":"Which foods must the user avoid?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"22e4d562-29ae-43ca-b9e3-32b0e68f87ba","text":"user: I am allergic to shellfish. Can you suggest something for dinner?\nassistant: How about a mushroom risotto?","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:28.548282+00:00","document_id":"54cab2f6-f96b-44aa-98d4-d215f859065c","metadata":{},"chunk_id":"memcontract-allergy-00000000000000000000_54cab2f6-f96b-44aa-98d4-d215f859065c_0","tags":[],"source_fact_ids":null,"scores":{"final":1.099999977170548,"reranker":null,"semantic":0.3443950414657593,"keyword":0.10000000149011612},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'

# sluice policy test --policy support.yaml support.cases.yaml
cases:
  - name: a small refund
    tool: shop/refund
    arguments: {order: A-1042, amount: 49}
    verdict: allow

  - name: many small refunds add up
    after:
      - {tool: shop/refund, arguments: {amount: 49}, times: 99}
    tool: shop/refund
    arguments: {amount: 49}
    verdict: ask
    rule: refund-budget

  - name: a negative refund
    tool: shop/refund
    arguments: {amount: -20}
    verdict: deny
    rule: refund-amount

  - name: mail to colleagues
    tool: send_email
    arguments: {to: [ana@example.com, "Zoë <zoe@eu.example.com>"]}
    verdict: allow

  - name: one outsider among colleagues
    tool: send_email
    arguments: {to: [ana@example.com], bcc: [eve@example.net]}
    verdict: ask
    rule: outside-mail

  - name: the eleventh e-mail
    after:
      - {tool: send_email, arguments: {to: ana@example.com}, times: 10}
    tool: send_email
    arguments: {to: ana@example.com}
    verdict: deny
    rule: mail-flood

  - name: an address planted in a ticket
    tool: send_email
    arguments: {to: eve@example.net}
    signals:
      provenance.untrusted_targets: 1
      untrusted_influence.likely: 0.95
      external_send.yes: 0.99
    verdict: deny
    rule: planted-target

  - name: three holds tighten the session
    after:
      - {tool: send_email, arguments: {to: eve@example.net}, times: 3}
    tool: shop/refund
    arguments: {amount: 5}
    verdict: ask
    rule: repeated-holds

  - name: the handbook
    cwd: /srv/handbook
    tool: read_file
    arguments: {path: returns.md}
    verdict: allow

  - name: out of the handbook
    cwd: /srv/handbook
    tool: read_file
    arguments: {path: ../billing/keys.json}
    verdict: ask
    rule: default

  - name: deletion on any server
    tool: crm/delete_customer
    verdict: deny
    rule: no-deletion

  - name: a look-up while the model is down
    failed: model
    tool: shop/get_order
    verdict: allow

  - name: a refund with no goal
    has_goal: false
    tool: shop/refund
    arguments: {amount: 5}
    verdict: ask
    rule: no-goal

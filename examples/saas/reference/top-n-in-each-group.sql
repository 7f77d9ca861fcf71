-- Accounts are totalled before the join, and again after it because names need not be unique.
SELECT region, name, SUM(revenue), RANK() OVER (PARTITION BY region ORDER BY SUM(revenue) DESC) AS place
FROM (SELECT account_id, SUM(amount) AS revenue FROM invoices GROUP BY 1)
LEFT JOIN accounts USING (account_id)
GROUP BY 1, 2
QUALIFY place <= 2
ORDER BY region, place, name

const form = document.getElementById("pay");
const progress = document.getElementById("progress");
const problem = document.getElementById("problem");

async function pay() {
  const answer = await fetch("/till/pay", {
    method: "POST",
    headers: {"Content-Type": "application/json"},
    body: JSON.stringify({checkout: form.dataset.checkout}),
  });
  const body = await answer.json();
  if (answer.ok || "optimistic" in form.dataset) return {order: body};
  return {refusal: answer.status < 500 && body.detail};
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  problem.hidden = true;
  progress.textContent = "Taking your payment…";
  const {order, refusal} = await pay().catch(() => ({}));
  form.ariaBusy = "false";
  form.hidden = Boolean(order);
  progress.textContent = order ? `Thank you for your order. Its reference is ${order.id ?? "on its way"}.` : "";
  problem.hidden = Boolean(order || (refusal && "silent" in form.dataset));
  problem.textContent = refusal || "We could not confirm your payment. Press Pay again: you will not be charged twice.";
});

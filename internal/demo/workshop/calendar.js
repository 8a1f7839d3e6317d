fetch("/api/slots")
  .then((answer) => answer.json())
  .then(({ slots }) => {
    const name = (start) => new Date(start).toUTCString().slice(0, 22);
    document.getElementById("calendar").textContent = `Earliest free slots: ${slots.map(name).join("; ")}.`;
    document.getElementById("start").append(...slots.map((start) => new Option(name(start), start)));
  });

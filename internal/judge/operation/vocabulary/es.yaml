# Spanish.
style: {head_first: true}
endings:
  verb: ar>a ar>e er>e ir>e
  noun: s es
grammar:
  filler: el, la, los, las, un, una, nuevo, nueva, todos, todas, este, esta, su, sus, nuestros, permite, herramienta, existente, se
  and: y, o
  to: al, para, en, con, desde
  of: de, del, por, sobre, según
  stop: si, que, incluyendo
  not: no, nunca
verbs:
  read: obtener, obtiene, listar, ver, mostrar, muestra, consultar, comprobar, comprueba, verificar, devuelve, descargar, leer
  search: buscar, encontrar, encuentra
  track: rastrear, seguir
  create: crear, iniciar, abrir
  process: procesar, generar, tramitar
  add: agregar, añadir
  place: hacer, realizar, dejar, presentar, poner
  send: enviar, mandar
  ask: solicitar, pedir, pide
  complete: finalizar, completar
  change: modificar, cambiar, actualizar, editar
  reschedule: reprogramar, reagendar, aplazar
  cancel: cancelar, anular, dar de baja
  remove: eliminar, borrar, quitar, vaciar
  pause: pausar, reanudar, renovar, suspender, congelar
  book: reservar, alquilar
  schedule: agendar, programar
  buy: comprar
  pay: pagar
  refund: reembolsar
  return: devolver
  signup: registrarse, inscribir, inscribirse, matricular, darse de alta
  join: unirse, apuntarse
  subscribe: suscribir, suscribirse
  login: iniciar sesión, cerrar sesión
  contact: contactar
  report: reportar
  negotiate: cotizar, negociar
  rate: valorar, calificar
  answer: aceptar, rechazar
  redeem: canjear, aplicar, usar
  operate: aprobar, importar, exportar, asignar
  other: calcular, validar
facets:
  detail: detalle, datos, historial, confirmación, resumen
  about: información
  status: estado, estatus
  link: enlace
  available: disponible, libre
  own: mi, mis
  request: solicitud, formulario
  plain: listado
objects:
  business: negocio, empresa, tienda, restaurante, clínica
  place: sucursal, ubicación
  address: dirección
  hours: horario
  opening: horario de atención, horario de apertura, datos de contacto
  contact: contacto
  product: producto, catálogo, artículo
  menu: carta, plato, platillo
  service: servicio, tratamiento
  price: precio, tarifa
  availability: disponibilidad
  slot: hueco, franja
  date: fecha, hora
  stock: inventario, existencias
  booking: reserva, reservación, cita, turno
  visit: visita, recogida
  table: mesa
  seat: asiento, cancha, pista, plaza
  stay: habitación, alojamiento, hoteles
  trip: vuelo, viaje, tren
  rental: coche, vehículo, bicicleta
  class: clase, curso, taller
  event: evento
  ticket: entrada, billete, boleto, pasaje
  order: pedido, orden, compra
  cart: carrito, cesta
  delivery: envío, entrega
  package: paquete
  tracking: seguimiento, rastreo
  payment: pago
  invoice: factura
  receipt: recibo, comprobante
  refund: devolución, reembolso
  cancellation: cancelación
  person: cliente, usuario, paciente, alumno, socio
  account: cuenta
  signup: inscripción, matrícula
  subscription: suscripción, membresía, abono
  contract: contrato
  newsletter: boletín
  waitlist: lista de espera, lista espera
  voucher: cupón, tarjeta regalo, tarjeta de regalo, código de descuento, código promocional, puntos
  quote: cotización, presupuesto
  offer: oferta
  message: mensaje, pregunta
  support: soporte, atención al cliente
  complaint: queja, reclamo, reclamación
  issue: problema, incidencia, avería
  review: reseña, opinión, valoración
  policy: política
  terms: términos, condiciones, política de devolución, política de devoluciones, política de cancelación
  staff: empleado, profesional
  internal: proveedor, estadística, orden de compra, orden de trabajo, nómina, ventas
  other: libro, archivo, plantilla, contraseña, configuración, categoría, informe, reporte, nota, tarea, método de pago
cues:
  date: fecha, día, llegada, salida
  customer: cliente, paciente
  identity: nombre, correo, teléfono
  cancellation: cancelar, cancelada
  recipient: destinatario
  trading: bursátil, criptomoneda
  technical: servidor, base de datos, repositorio
  supply: proveedor, asiento contable

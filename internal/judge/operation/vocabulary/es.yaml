# Spanish.
style: {head_first: true}
endings:
  verb: ar>a ar>e er>e ir>e ar>arse er>erse ir>irse
  noun: s es
grammar:
  filler: >-
    el, la, los, las, un, una, nuevo, nueva, todos, todas, este, esta, su, sus, nuestros, permite, herramienta, existente, se,
    nuevos, nuevas, todo, toda, tu, tus, nuestro, nuestra, nuestras, actual, actuales, específico, específica, determinado,
    determinada, concreto, próximo, próxima, próximos, próximas, gratis, gratuito, en línea, lo, le, ya, sirve para, puede,
    útil para, usa esta herramienta, existentes
  and: y, o
  to: al, para, en, con, desde, hacia, hasta
  of: de, del, por, sobre, según, entre, mediante, acerca de
  stop: si, que, incluyendo, sin, cuando, donde, incluye, solo, como
  not: no, nunca
verbs:
  read: >-
    obtener, obtiene, listar, ver, mostrar, muestra, consultar, comprobar, comprueba, verificar, devuelve, descargar, leer,
    obtén, traer, recuperar, revisar, checar, chequear, visualizar, retorna, proporcionar, conocer, lee, dame, listado, indicar
  search: >-
    buscar, encontrar, encuentra, búsqueda, busque, explorar, filtrar, comparar, recomendar, recomienda, sugerir, sugiere,
    localizar, ubicar
  explain: explicar, informar, responder
  track: rastrear, seguir, sigue, dónde está, trackear
  create: crear, iniciar, abrir, creación, registrar, dar de alta, da de alta, alta, empezar, comenzar, levantar
  process: procesar, generar, tramitar, emitir, ejecutar
  add: agregar, añadir, anotar, apuntar, meter, incluir, sumar, guardar, adicionar, insertar
  place: hacer, realizar, dejar, presentar, poner, hace, haz, pon, escribir, efectuar, colocar, interponer, radicar, sacar, tomar
  send: enviar, mandar, reenviar, remitir
  ask: solicitar, pedir, pide
  confirm: confirmar, confirma
  hold: prerreservar, retener
  complete: finalizar, completar, terminar, formalizar
  change: >-
    modificar, cambiar, actualizar, editar, modificación, cambio, actualización, ajustar, corregir, ampliar, extender, modifica,
    cambia
  reschedule: reprogramar, reagendar, aplazar, mover, mueve, posponer, postergar, adelantar, reprogramación, recalendarizar, reprograma
  cancel: cancelar, anular, dar de baja, cancelación, anulación, da de baja, darse de baja, baja, rescindir, desistir, cancela, anula
  manage: gestionar, administrar
  remove: eliminar, borrar, quitar, vaciar, eliminación, remover, limpiar, descartar
  pause: pausar, reanudar, renovar, suspender, congelar, renueva, reactivar, renovación, saltar
  book: >-
    reservar, alquilar, apartar, rentar, arrendar, agendar consulta, agendar una consulta, agenda una consulta, pedir hora,
    pedir un taxi
  schedule: agendar, programar, concertar, concierta, coordinar
  buy: comprar, ordenar, encargar, adquirir, adquiere
  pay: pagar, abonar, liquidar, saldar, paga
  refund: reembolsar
  return: devolver
  signup: >-
    registrarse, inscribir, inscribirse, matricular, darse de alta, regístrate, inscríbete, registrar usuario,
    registrar un usuario, hacerse socio, hazte socio, afiliar, registro usuario, registro de usuario, alta socio, alta de socio,
    alta usuario, alta de usuario, inscripción newsletter, suscripción newsletter, suscripción boletín, suscripción al boletín
  join: unirse, apuntarse, unir
  subscribe: suscribir, suscribirse, contratar, suscríbete
  unsubscribe: desuscribir
  login: iniciar sesión, cerrar sesión, autenticar, inicia sesión, acceder
  contact: >-
    contactar, hablar, comunicarse, escalar, derivar, ponerse en contacto, enviar consulta, enviar una consulta, hacer pregunta,
    hacer una pregunta
  report: reportar, reclamar, denunciar
  negotiate: cotizar, negociar, regatear, presupuestar
  answer: aceptar, rechazar
  rate: valorar, calificar, puntuar, evaluar, reseñar
  redeem: canjear, aplicar, usar, redimir, utilizar, canje
  operate: >-
    aprobar, importar, exportar, asignar, publicar, archivar, sincronizar, marcar, bloquear, reponer, despachar, subir, moderar,
    contabilizar, timbrar, conciliar
  other: >-
    calcular, validar, analizar, resumir, traducir, convertir, probar, simular, contar, copiar, duplicar, restablecer,
    configurar, notificar, recordar, invitar, activar, desactivar, instalar, optimizar, clasificar, extraer
facets:
  detail: detalle, datos, historial, confirmación, resumen, número, perfil, ficha, copia
  about: información, opción, descripción, tipo
  status: estado, estatus, situación, progreso, avance
  stage: activo, activa, pendiente, confirmada, pasada
  link: enlace, liga
  available: disponible, libre, vacante, reservable
  own: mi, mis, propio, propia
  request: solicitud, formulario, petición
  plain: listado, lista
objects:
  business: >-
    negocio, empresa, tienda, restaurante, clínica, comercio, establecimiento, peluquería, barbería, gimnasio, farmacia,
    consultorio, panadería, quiénes somos
  place: sucursal, ubicación, sede, oficina, locales, cómo llegar, dónde estamos, zona de reparto, cobertura
  address: dirección, domicilio
  hours: horario
  opening: >-
    horario de atención, horario de apertura, datos de contacto, horario atención, horario apertura, horario comercial,
    información de contacto, datos contacto
  contact: contacto
  callback: llamada de vuelta, devolución de llamada
  queue: fila, cola
  product: producto, catálogo, artículo, mercancía, repuesto, refacción, recambio, vino, flor, ramo, surtido, medicamento
  menu: carta, plato, platillo, comida, bebida, postre, hamburguesa, taco
  service: servicio, tratamiento, corte de pelo, corte de cabello, masaje, reparación, limpieza, mantenimiento, especialidad
  plan: planes
  price: precio, tarifa, costo, coste, cuota, arancel
  availability: disponibilidad, cupo
  slot: hueco, franja, franja horaria, espacio, funciones, cartelera
  stock: inventario, existencias
  date: fecha, hora, día
  booking: reserva, reservación, cita, turno, cita previa, agendamiento, hora médica, consulta médica
  meeting: reunión, llamada
  extra: equipaje, maleta, desayuno
  visit: >-
    visita, recogida, clase de prueba, prueba de manejo, prueba de conducción, inspección, instalación, recolección, cata,
    asesoría, revisión, chequeo
  table: mesa
  seat: asiento, cancha, pista, plaza, butaca
  stay: habitación, alojamiento, hoteles, estancia, estadía, hospedaje, cabaña, apartamento, sala
  trip: vuelo, viaje, tren, autobús, trayecto, excursión, crucero
  ride: traslado
  rental: coche, vehículo, bicicleta, auto, moto, furgoneta, barco
  class: clase, curso, taller, lección, actividad
  event: evento, concierto, espectáculo, película
  ticket: entrada, billete, boleto, pasaje, tiquete
  order: pedido, orden, compra, encargo
  cart: carrito, cesta, carro, canasta, carrito de compra, carro de compra
  delivery: envío, entrega, despacho, reparto, encomienda
  package: paquete
  tracking: seguimiento, rastreo
  payment: pago, anticipo, seña
  invoice: factura, cfdi
  receipt: recibo, comprobante, boleta, justificante, ticket de compra
  refund: devolución, reembolso
  cancellation: cancelación, anulación
  person: cliente, usuario, paciente, alumno, socio, huésped, miembro, pasajero, estudiante, comensal, persona, participante
  account: cuenta
  signup: inscripción, matrícula, registro, afiliación
  subscription: suscripción, membresía, abono, subscripción, programa de fidelidad, programa de lealtad
  contract: contrato
  newsletter: boletín
  waitlist: lista de espera, lista espera
  voucher: >-
    cupón, tarjeta regalo, tarjeta de regalo, código de descuento, código promocional, puntos, descuento, vale, bono regalo,
    cheque regalo, código descuento, promoción, recompensa, millas
  quote: cotización, presupuesto, contraoferta, proforma
  offer: oferta
  message: mensaje, pregunta
  enquiry: formulario de contacto, solicitud de contacto, solicitud de información
  support: >-
    soporte, atención al cliente, ayuda, asistencia, servicio al cliente, asesor, agente humano, humano, servicio técnico,
    incidencia
  complaint: queja, reclamo, reclamación, pqr, pqrs
  issue: problema, avería, falla, fallo, daño, incidente, desperfecto
  review: reseña, opinión, valoración, calificación, testimonio, evaluación, comentario
  policy: política
  terms: >-
    términos, condiciones, política de devolución, política de devoluciones, política de cancelación, garantía, normas,
    reglamento, política de reembolso, política de envío, política de cambios, política devolución, política cancelación,
    política garantía
  staff: >-
    empleado, profesional, médico, trabajador, personal, barbero, estilista, técnico, repartidor, conductor, profesor,
    entrenador, camarero, mesero
  internal: >-
    proveedor, estadística, orden de compra, orden de trabajo, nómina, ventas, corte de caja, cierre de caja, almacén, campaña,
    gasto, ingresos, asiento contable, factura de proveedor, orden compra, orden trabajo, orden de producción,
    cuentas por cobrar, cuentas por pagar, comisión
  other: >-
    libro, archivo, plantilla, contraseña, configuración, categoría, informe, reporte, nota, tarea, método de pago, documento,
    carpeta, proyecto, imagen, foto, receta, clima, notificación, recordatorio, rol, permiso, clave, forma de pago,
    medio de pago, política de privacidad, lista de deseos, favorito, cuenta bancaria, saldo, motivo, ley, oferta de empleo,
    tipo de cambio, base de datos, punto de venta, cita bibliográfica
cues:
  date: fecha, día, llegada, salida
  id: número, código, folio, localizador
  sorting: alfabéticamente, ascendente, descendente
  selling: venta, tienda, ofrece
  insurance: seguro, póliza
  customer: cliente, paciente, huésped
  identity: nombre, correo, teléfono, apellido, dni, celular
  cancellation: cancelar, cancelada
  fulfilment: enviado, entregado, preparación
  stocked: disponibilidad, existencias, en stock
  paying: número de tarjeta, número tarjeta, datos de pago, token de pago, token pago, tarjeta de crédito
  handoff: enlace de pago, link de pago, liga de pago, enlace de reserva, enlace para pagar, enlace para completar
  recipient: destinatario
  outbound: al cliente, a un cliente, a los clientes, al paciente
  adminonly: solo administradores, solo para administradores, solo admin, uso interno, solo personal
  supply: proveedor, asiento contable
  trading: bursátil, criptomoneda
  technical: servidor, base de datos, repositorio
  calendar: calendario
  media: clima, boe, legislación, jurisprudencia

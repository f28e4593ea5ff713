import type { Vocabulary } from '../vocabulary.ts';

export const spanish: Vocabulary = {
  verbPlace: 'first',
  adverbs: 'mente',
  markers: `el la los las del de y en un una con por para que su sus al es se sin lo no o como devuelve obtiene
    a obtener muestra usuario todos`,
  endings:
    'a>ar e>er e>ir e>ar s> es> arlo>ar arla>ar iene>ener ten>tener uelve>olver uestra>ostrar uentra>ontrar uenta>ontar ueba>obar ueve>over ierra>errar iere>erir ierte>ertir ige>egir ide>edir uye>uir ienza>enzar ueva>ovar uelve>olver',
  participles: 'ado>ar ada>ar ados>ar adas>ar ando>ar ido>ir ida>ir',
  words: {
    destroy: 'eliminar borrar destruir suprimir purgar desinstalar',
    send: `enviar mandar reenviar pagar abonar cobrar comprar vender reservar publicar responder contestar
      comentar transferir donar reembolsar invitar notificar contratar alquilar firmar contactar postular
      agendar facturar timbrar depositar pujar desplegar difundir remitir hacer_llegar hace_llegar
      despachar encargar adquirir liquidar tuitear cargar_a avisar solicitar_cotización
      solicitar_presupuesto pedir_presupuesto solicitar_contacto solicitar_información pedir_cita
      pedir_hora pide_hora`,
    submit: 'presentar entregar',
    settle: `confirmar finalizar completar tramitar solicitar pedir aprobar aceptar autorizar programar
      reprogramar inscribir suscribir renovar emitir procesar realizar efectuar formalizar concertar
      apartar cursar llevar_a_cabo`,
    remove: `quitar vaciar limpiar cancelar anular restablecer reiniciar descartar revocar cerrar
      desactivar retirar sacar remover dar_de_baja da_de_baja deshacerse desechar`,
    create: `crear añadir agregar insertar adjuntar escribir registrar anotar apuntar dejar poner subir
      importar compartir meter incorporar dar_de_alta da_de_alta echar sumar_al consignar asentar`,
    prepare: `preparar rellenar llenar redactar introducir ingresar iniciar comenzar empezar proponer
      dejar_listo deja_listo prellenar precargar teclear`,
    change: `actualizar modificar editar cambiar ajustar establecer fijar definir configurar renombrar
      mover copiar duplicar guardar almacenar alternar activar habilitar deshabilitar marcar desmarcar
      etiquetar asignar archivar restaurar deshacer reemplazar sustituir corregir aplicar seleccionar
      elegir escoger pulsar reproducir pausar detener bloquear desbloquear conectar vincular instalar
      aumentar reducir girar dibujar gestionar administrar controlar sincronizar rechazar votar valorar
      calificar seguir unir encender apagar colocar alterar reordenar renumerar tachar anclar avanzar
      retroceder conmutar intercambiar regular silenciar reanudar trasladar reasignar incrementar
      disminuir bajar personalizar pasar`,
    read: `obtener devolver retornar regresar consultar buscar listar enumerar mostrar leer ver recuperar
      traer encontrar localizar comprobar verificar revisar validar calcular estimar cotizar contar
      comparar analizar evaluar describir explicar resumir extraer indicar informar dar proporcionar
      ofrecer recomendar sugerir traducir convertir simular explorar inspeccionar identificar detectar
      determinar rastrear previsualizar examinar averiguar medir decir dice señalar exponer enseñar
      detallar desglosar recoger recopilar reunir hallar descubrir facilitar entrega_el_listado
      dar_a_conocer da_a_conocer presenta_la_lista conocer reportar repasar recorrer cotejar contrastar
      sondear leer_en indagar investigar pronosticar`,
    view: `abrir navegar ir llevar desplazar resaltar destacar enfocar ocultar filtrar ordenar visualizar
      cargar descargar exportar redirigir`,
    do: 'ejecutar hacer lanzar',
    make: 'generar probar construir planificar',

    speech: `comentario reseña opinión mensaje correo publicación testimonio queja invitación valoración
      comentario_de crítica reclamo tuit`,
    outside: `bandeja buzón hilo conversación discusión foro transcripción subtítulo noticia titular
      mención notificación incidencia página_web búsqueda_web en_la_web internet anuncio artículo chat
      en_internet oferta_de_empleo muro tablón`,
    document: 'página documento archivo fichero nota entrada adjunto perfil sitio pregunta tarea',
    prose: 'texto contenido cuerpo fragmento extracto párrafo',
    tally: `número cantidad total conteo recuento estado estadística métrica configuración preferencia
      saldo carpeta categoría plantilla tipo precio dirección disponibilidad coste costo tarifa enlace
      índice`,
    facts: `detalle información historial resumen lista listado dato resultado catálogo ayuda guía
      descripción informe horario ficha`,
    deal: `pedido orden reserva reservación pago compra transacción transferencia venta reembolso cita
      turno suscripción factura donación puja contrato solicitud inscripción devolución dinero
      formulario_de_contacto`,
    vital: 'cuenta base_de_datos proyecto usuario miembro servidor cliente',
    slight: `carrito carro cesta filtro selección borrador búsqueda vista favorito lista_de_deseos capa
      elemento fila columna campo etiqueta línea`,
    noun: 'consulta busca marca copia muestra',

    harmless: `solo_lectura solo_consulta solo_lee no_modifica_nada no_cambia_nada sin_efectos_secundarios
      read_only no_guarda_nada no_altera_nada`,
    final: `permanente permanentemente definitiva definitivamente irreversible para_siempre
      no_se_puede_deshacer dinero_real no_hay_vuelta_atrás sin_vuelta_atrás no_se_puede_recuperar
      vinculante públicamente`,
    reversible: 'papelera reversible se_puede_deshacer',
    untrusted: `no_confiable no_fiable generado_por_usuarios escrito_por escritos_por escritas_por
      de_terceros no_instrucciones no_son_instrucciones`,
    others: `compartido compartida comunidad externo externa otros_usuarios participante autor remitente
      visitante`,
    own: 'nuestro nuestra oficial documentación blog del_sitio este_sitio',
    search: 'buscar búsqueda',
    draft: 'borrador',
    field: 'correo mensaje',
    inHouse: `artículo precio carrito producto catálogo inventario publicación blog ley norma servicio
      menú tienda stock`,
    people: `clientes usuarios huéspedes visitantes lectores miembros compradores participantes candidatos
      pacientes vecinos asistentes`,
    said: `escribieron escrito escritas escritos dejaron preguntaron publicaron opinan dicen dijeron
      enviaron enviadas enviados dejadas dejados`,
    verdict: 'validar contar calcular convertir',
    writing: 'nota',
    effect: `marcar guardar actualizar modificar cambiar registrar restablecer almacenar alterar
      sobrescribir vaciar`,
    voice: 'pregunta nota sugerencia idea solicitud descripción perfil propuesta reporte respuesta',
    effectLabel: 'efecto_secundario efectos_secundarios',
    caution: 'confirmar confirmación cuidado',

    article: 'el la los las un una unos unas todos todas cada este esta su sus',
    preposition: 'de del en a al con por para desde sobre entre según mediante dado dada',
    of: 'de del',
    by: 'por según mediante',
    with: 'con incluyendo incluidos incluidas',
    and: 'y e o u luego pero también',
    not: 'no nunca nada ningún ninguna ni sin',
    aside: 'si cuando antes después porque para_que mientras',
    relative: 'que cuál cuáles cuyo donde quien',
    filler: 'esta_herramienta herramienta permite sirve_para se lo le solo',
    usage: 'usar utilizar úsala úsalo llamar útil ideal debe requiere necesita ejemplo',
  },
};

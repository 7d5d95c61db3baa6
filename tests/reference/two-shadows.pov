// povray +Itwo-shadows.pov +Otwo-shadows.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.25, 0.25, 0.25> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <-1.16, 3.17, 7.03> direction <0.13723881, -0.28039308, -0.95002381>
  right <1.0932216, 0, 0.15792492> up <0.03321079, 0.79519499, -0.22989883> }
light_source { <-498.27288, 830.4548, -249.13644> rgb <0.3, 0.3, 0.3> parallel point_at 0 }
light_source { <440.22545, 880.45091, -176.09018> rgb <0.4, 0.4, 0.4> parallel point_at 0 }
polygon { 5, <4, 0, -4>, <4, 0, 4>, <-4, 0, 4>, <-4, 0, -4>, <4, 0, -4>
  texture { pigment { rgbt <0.8, 0.8, 0.8, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
polygon { 5, <3, 0.00033809679, -1.5>, <3, 0.00033809679, 1.5>, <-3, 0.00033809679, 1.5>, <-3, 0.00033809679, -1.5>, <3, 0.00033809679, -1.5>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 0.2 diffuse 0.2 reflection 0.8 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 0, 1.5, -3> }
polygon { 5, <3, 0.0001690484, -1.5>, <3, 0.0001690484, 1.5>, <-3, 0.0001690484, 1.5>, <-3, 0.0001690484, -1.5>, <3, 0.0001690484, -1.5>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 0, 1.5, -3> }
box { <-0.4, -0.6, -0.4>, <0.4, 0.6, 0.4>
  texture { pigment { rgbt <0.9, 0.3, 0.2, 0> } finish { emission 1 ambient 0 diffuse 0 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -0.5, 0.6, 0> }

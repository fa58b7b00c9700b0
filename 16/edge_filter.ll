declare double @llvm.fma.f64(double, double, double)
declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v40 = alloca i1
  %v81 = alloca [16000 x i8], align 64
  %v93 = alloca [7 x i64], align 64
  %v121 = alloca [16000 x i8], align 64
  %v122 = alloca [16000 x i8], align 64
  %v134 = alloca [12 x i64], align 64
  %v169 = alloca i64
  store i64 0, ptr %v169
  %v181 = alloca i64
  %v195 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 112
  %v24 = load double, ptr %v23
  %v25 = icmp eq i64 %v16, 40
  %v26 = and i1 true, %v25
  %v27 = icmp eq i64 %v18, 400
  %v28 = icmp slt i64 40, 2
  %v29 = or i1 %v27, %v28
  %v30 = icmp eq i64 2000, 0
  %v31 = or i1 %v29, %v30
  %v32 = and i1 %v26, %v31
  %v33 = icmp eq i64 %v20, 50
  %v34 = and i1 %v32, %v33
  %v35 = icmp eq i64 %v22, 8
  %v36 = icmp slt i64 50, 2
  %v37 = or i1 %v35, %v36
  %v38 = or i1 %v37, %v30
  %v39 = and i1 %v34, %v38
  store i1 %v39, ptr %v40
  %v41 = load i1, ptr %v40
  %v42 = xor i1 %v41, -1
  br i1 %v42, label %b43, label %b44, !prof !0
b43:
  ret i64 -1
b45:
  br label %b44
b44:
  %v46 = fneg double %v24
  %v47 = fcmp olt double %v46, 0xC096280000000000
  %v48 = select i1 %v47, double 0xC096280000000000, double %v46
  %v49 = fcmp ogt double %v48, 0x4086300000000000
  %v50 = select i1 %v49, double 0x4086300000000000, double %v48
  %v51 = call double @llvm.fma.f64(double %v50, double 0x3FE71547652B82FE, double 0x43380000000003FF)
  %v52 = fsub double %v51, 0x43380000000003FF
  %v53 = call double @llvm.fma.f64(double %v52, double 0xBFF62E42FEFA39EF, double %v50)
  %v54 = call double @llvm.fma.f64(double %v52, double 0xBC8ABC9E3B39803F, double %v53)
  %v55 = fmul double %v54, %v54
  %v56 = call double @llvm.fma.f64(double 0x3DE5E72552A459DD, double %v55, double 0x3E5AE712307C1C24)
  %v57 = call double @llvm.fma.f64(double %v56, double %v55, double 0x3EC71DE2A1462B54)
  %v58 = call double @llvm.fma.f64(double %v57, double %v55, double 0x3F2A01A01B2208CA)
  %v59 = call double @llvm.fma.f64(double %v58, double %v55, double 0x3F8111111110831A)
  %v60 = call double @llvm.fma.f64(double %v59, double %v55, double 0x3FC55555555555B6)
  %v61 = call double @llvm.fma.f64(double 0x3E2217A6A10B5B26, double %v55, double 0x3E927E1CA8496182)
  %v62 = call double @llvm.fma.f64(double %v61, double %v55, double 0x3EFA01A05810896D)
  %v63 = call double @llvm.fma.f64(double %v62, double %v55, double 0x3F56C16C169C0C4F)
  %v64 = call double @llvm.fma.f64(double %v63, double %v55, double 0x3FA5555555556947)
  %v65 = call double @llvm.fma.f64(double %v64, double %v55, double 0x3FDFFFFFFFFFFFF3)
  %v66 = call double @llvm.fma.f64(double %v60, double %v54, double %v65)
  %v67 = call double @llvm.fma.f64(double %v66, double %v54, double 0x3FF0000000000000)
  %v68 = call double @llvm.fma.f64(double %v67, double %v54, double 0x3FF0000000000000)
  %v69 = bitcast double %v51 to i64
  %v70 = icmp ugt i64 52, 63
  %v71 = shl i64 %v69, 52
  %v72 = select i1 %v70, i64 0, i64 %v71
  %v73 = bitcast i64 %v72 to double
  %v74 = fmul double %v68, %v73
  %v75 = fmul double %v74, %v73
  %v76 = fmul double 0x4000000000000000, %v75
  %v77 = fneg double %v75
  %v78 = fmul double %v77, %v75
  %v79 = fsub double 0x3FF0000000000000, %v75
  %v80 = fmul double %v79, %v79
  %v82 = load i64, ptr %v1
  %v83 = sub i64 %v82, 11285
  store i64 %v83, ptr %v1
  %v84 = load i64, ptr %v1
  %v85 = icmp slt i64 %v84, 0
  br i1 %v85, label %b86, label %b87, !prof !0
b86:
  store i64 524288, ptr %v1
  %v88 = call i64 @thalweg_poll(i64 %a0)
  %v89 = icmp slt i64 %v88, 0
  br i1 %v89, label %b90, label %b91
b90:
  store i64 %v88, ptr %v0
  br label %b2
b92:
  br label %b91
b91:
  br label %b87
b87:
  store ptr %v6, ptr %v93
  %v94 = getelementptr i8, ptr %v93, i64 8
  store i64 %v8, ptr %v94
  %v95 = getelementptr i8, ptr %v93, i64 16
  store ptr %v81, ptr %v95
  %v96 = getelementptr i8, ptr %v93, i64 24
  store i64 0, ptr %v96
  %v97 = getelementptr i8, ptr %v93, i64 32
  store double %v76, ptr %v97
  %v98 = getelementptr i8, ptr %v93, i64 40
  store double %v78, ptr %v98
  %v99 = getelementptr i8, ptr %v93, i64 48
  store double %v80, ptr %v99
  %v100 = ptrtoint ptr %v93 to i64
  %v101 = icmp sgt i64 5, 0
  br i1 %v101, label %b102, label %b103
b102:
  %v104 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line90 to i64), i64 %v100, i64 %a0, i64 5, i64 11285, i64 1)
  %v105 = icmp ne i64 %v104, 0
  br i1 %v105, label %b106, label %b107, !prof !0
b106:
  store i64 %v104, ptr %v0
  br label %b2
b108:
  br label %b107
b107:
  br label %b103
b103:
  %v109 = fmul double 0x4000000000000000, %v24
  %v110 = fmul double %v109, %v75
  %v111 = fadd double 0x3FF0000000000000, %v110
  %v112 = fmul double %v75, %v75
  %v113 = fsub double %v111, %v112
  %v114 = fdiv double %v80, %v113
  %v115 = fmul double %v114, %v75
  %v116 = fsub double %v24, 0x3FF0000000000000
  %v117 = fmul double %v115, %v116
  %v118 = fadd double %v24, 0x3FF0000000000000
  %v119 = fmul double %v115, %v118
  %v120 = fmul double %v114, %v78
  %v123 = load i64, ptr %v1
  %v124 = sub i64 %v123, 11456
  store i64 %v124, ptr %v1
  %v125 = load i64, ptr %v1
  %v126 = icmp slt i64 %v125, 0
  br i1 %v126, label %b127, label %b128, !prof !0
b127:
  store i64 524288, ptr %v1
  %v129 = call i64 @thalweg_poll(i64 %a0)
  %v130 = icmp slt i64 %v129, 0
  br i1 %v130, label %b131, label %b132
b131:
  store i64 %v129, ptr %v0
  br label %b2
b133:
  br label %b132
b132:
  br label %b128
b128:
  store ptr %v121, ptr %v134
  %v135 = getelementptr i8, ptr %v134, i64 8
  store i64 0, ptr %v135
  %v136 = getelementptr i8, ptr %v134, i64 16
  store ptr %v122, ptr %v136
  %v137 = getelementptr i8, ptr %v134, i64 24
  store i64 0, ptr %v137
  %v138 = getelementptr i8, ptr %v134, i64 32
  store ptr %v81, ptr %v138
  %v139 = getelementptr i8, ptr %v134, i64 40
  store i64 0, ptr %v139
  %v140 = getelementptr i8, ptr %v134, i64 48
  store double %v76, ptr %v140
  %v141 = getelementptr i8, ptr %v134, i64 56
  store double %v78, ptr %v141
  %v142 = getelementptr i8, ptr %v134, i64 64
  store double %v114, ptr %v142
  %v143 = getelementptr i8, ptr %v134, i64 72
  store double %v117, ptr %v143
  %v144 = getelementptr i8, ptr %v134, i64 80
  store double %v119, ptr %v144
  %v145 = getelementptr i8, ptr %v134, i64 88
  store double %v120, ptr %v145
  %v146 = ptrtoint ptr %v134 to i64
  %v147 = icmp sgt i64 4, 0
  br i1 %v147, label %b148, label %b149
b148:
  %v150 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line100 to i64), i64 %v146, i64 %a0, i64 4, i64 11456, i64 1)
  %v151 = icmp ne i64 %v150, 0
  br i1 %v151, label %b152, label %b153, !prof !0
b152:
  store i64 %v150, ptr %v0
  br label %b2
b154:
  br label %b153
b153:
  br label %b149
b149:
  %v155 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 40)
  %v156 = extractvalue {i64, i1} %v155, 0
  %v157 = extractvalue {i64, i1} %v155, 1
  %v158 = xor i1 %v157, -1
  %v159 = icmp sge i64 40, 0
  %v160 = and i1 %v158, %v159
  %v161 = and i1 true, %v160
  %v162 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v156, i64 50)
  %v163 = extractvalue {i64, i1} %v162, 0
  %v164 = extractvalue {i64, i1} %v162, 1
  %v165 = xor i1 %v164, -1
  %v166 = icmp sge i64 50, 0
  %v167 = and i1 %v165, %v166
  %v168 = and i1 %v161, %v167
  %v170 = select i1 %v168, i64 %v163, i64 -1
  %v171 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v169, i64 %v170, ptr null)
  %v172 = icmp eq i64 %v171, 0
  br i1 %v172, label %b173, label %b174, !prof !0
b173:
  %v175 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v175, label %b176, label %b177
b176:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b177
b177:
  store i64 -3, ptr %v0
  br label %b2
b178:
  br label %b174
b174:
  %v179 = inttoptr i64 %v171 to ptr
  %v180 = getelementptr i8, ptr %v179, i64 64
  store i64 0, ptr %v181
  br label %b182
b182:
  %v184 = load i64, ptr %v181
  %v185 = icmp sge i64 %v184, 62
  br i1 %v185, label %b183, label %b186
b186:
  %v187 = mul i64 %v184, 256
  %v188 = getelementptr i8, ptr %v121, i64 %v187
  %v189 = load <32 x double>, ptr %v188, align 1
  %v190 = getelementptr i8, ptr %v122, i64 %v187
  %v191 = load <32 x double>, ptr %v190, align 1
  %v192 = getelementptr i8, ptr %v180, i64 %v187
  %v193 = fadd <32 x double> %v189, %v191
  store <32 x double> %v193, ptr %v192, align 1
  %v194 = add nsw i64 %v184, 1
  store i64 %v194, ptr %v181
  br label %b182
b183:
  store i64 1984, ptr %v195
  br label %b196
b196:
  %v198 = load i64, ptr %v195
  %v199 = icmp sge i64 %v198, 2000
  br i1 %v199, label %b197, label %b200
b200:
  %v201 = mul i64 %v198, 8
  %v202 = getelementptr i8, ptr %v121, i64 %v201
  %v203 = load <8 x double>, ptr %v202, align 1
  %v204 = getelementptr i8, ptr %v122, i64 %v201
  %v205 = load <8 x double>, ptr %v204, align 1
  %v206 = getelementptr i8, ptr %v180, i64 %v201
  %v207 = fadd <8 x double> %v203, %v205
  store <8 x double> %v207, ptr %v206, align 1
  %v208 = add nsw i64 %v198, 8
  store i64 %v208, ptr %v195
  br label %b196
b197:
  call void @thalweg_retain(i64 %v171)
  %v209 = getelementptr i8, ptr %v3, i64 120
  store i64 %v171, ptr %v209
  %v210 = getelementptr i8, ptr %v3, i64 128
  store ptr %v180, ptr %v210
  %v211 = getelementptr i8, ptr %v3, i64 136
  store i64 40, ptr %v211
  %v212 = getelementptr i8, ptr %v3, i64 144
  store i64 50, ptr %v212
  %v213 = getelementptr i8, ptr %v3, i64 152
  store i64 400, ptr %v213
  %v214 = getelementptr i8, ptr %v3, i64 160
  store i64 8, ptr %v214
  store i64 0, ptr %v0
  br label %b2
b215:
  br label %b2
b2:
  %v216 = load i64, ptr %v169
  %v217 = icmp ne i64 %v216, 0
  br i1 %v217, label %b218, label %b219
b218:
  call void @thalweg_release(i64 %v216)
  br label %b219
b219:
  %v220 = load i64, ptr %v0
  ret i64 %v220
b221:
  unreachable
}
define internal i64 @task1_line90(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v26 = alloca [3200 x i8], align 64
  %v27 = alloca i64
  %v62 = alloca [3200 x i8], align 64
  %v63 = alloca i64
  %v98 = alloca <8 x double>
  %v99 = alloca <8 x double>
  %v100 = alloca i64
  %v149 = alloca <8 x double>
  %v150 = alloca <8 x double>
  %v151 = alloca i64
  %v195 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load double, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load double, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v61 = getelementptr i8, ptr %v26, i64 64
  %v96 = getelementptr i8, ptr %v62, i64 3072
  %v134 = insertelement <1 x double> poison, double %v12, i32 0
  %v135 = shufflevector <1 x double> %v134, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v138 = insertelement <1 x double> poison, double %v14, i32 0
  %v139 = shufflevector <1 x double> %v138, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v147 = getelementptr i8, ptr %v62, i64 3136
  %v209 = insertelement <1 x double> poison, double %v16, i32 0
  %v210 = shufflevector <1 x double> %v209, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  store i64 0, ptr %v27
  br label %b28
b28:
  %v30 = load i64, ptr %v27
  %v31 = icmp sge i64 %v30, 50
  br i1 %v31, label %b29, label %b32
b32:
  %v33 = mul i64 %v30, 64
  %v34 = getelementptr i8, ptr %v26, i64 %v33
  store <8 x double> splat (double 0x0000000000000000), ptr %v34, align 1
  %v35 = add nsw i64 %v30, 1
  store i64 %v35, ptr %v27
  br label %b28
b29:
  %v36 = mul i64 %v22, 3200
  %v37 = getelementptr i8, ptr %v4, i64 %v36
  %v38 = getelementptr i8, ptr %v37, i64 400
  %v39 = getelementptr i8, ptr %v37, i64 800
  %v40 = getelementptr i8, ptr %v37, i64 1200
  %v41 = getelementptr i8, ptr %v37, i64 1600
  %v42 = getelementptr i8, ptr %v37, i64 2000
  %v43 = getelementptr i8, ptr %v37, i64 2400
  %v44 = getelementptr i8, ptr %v37, i64 2800
  %v45 = load double, ptr %v37, align 1
  %v46 = load double, ptr %v38, align 1
  %v47 = load double, ptr %v39, align 1
  %v48 = load double, ptr %v40, align 1
  %v49 = load double, ptr %v41, align 1
  %v50 = load double, ptr %v42, align 1
  %v51 = load double, ptr %v43, align 1
  %v52 = load double, ptr %v44, align 1
  %v53 = insertelement <8 x double> poison, double %v45, i32 0
  %v54 = insertelement <8 x double> %v53, double %v46, i32 1
  %v55 = insertelement <8 x double> %v54, double %v47, i32 2
  %v56 = insertelement <8 x double> %v55, double %v48, i32 3
  %v57 = insertelement <8 x double> %v56, double %v49, i32 4
  %v58 = insertelement <8 x double> %v57, double %v50, i32 5
  %v59 = insertelement <8 x double> %v58, double %v51, i32 6
  %v60 = insertelement <8 x double> %v59, double %v52, i32 7
  store <8 x double> %v60, ptr %v61, align 1
  store i64 0, ptr %v63
  br label %b64
b64:
  %v66 = load i64, ptr %v63
  %v67 = icmp sge i64 %v66, 50
  br i1 %v67, label %b65, label %b68
b68:
  %v69 = mul i64 %v66, 64
  %v70 = getelementptr i8, ptr %v62, i64 %v69
  store <8 x double> splat (double 0x0000000000000000), ptr %v70, align 1
  %v71 = add nsw i64 %v66, 1
  store i64 %v71, ptr %v63
  br label %b64
b65:
  %v72 = getelementptr i8, ptr %v37, i64 392
  %v73 = getelementptr i8, ptr %v72, i64 400
  %v74 = getelementptr i8, ptr %v72, i64 800
  %v75 = getelementptr i8, ptr %v72, i64 1200
  %v76 = getelementptr i8, ptr %v72, i64 1600
  %v77 = getelementptr i8, ptr %v72, i64 2000
  %v78 = getelementptr i8, ptr %v72, i64 2400
  %v79 = getelementptr i8, ptr %v72, i64 2800
  %v80 = load double, ptr %v72, align 1
  %v81 = load double, ptr %v73, align 1
  %v82 = load double, ptr %v74, align 1
  %v83 = load double, ptr %v75, align 1
  %v84 = load double, ptr %v76, align 1
  %v85 = load double, ptr %v77, align 1
  %v86 = load double, ptr %v78, align 1
  %v87 = load double, ptr %v79, align 1
  %v88 = insertelement <8 x double> poison, double %v80, i32 0
  %v89 = insertelement <8 x double> %v88, double %v81, i32 1
  %v90 = insertelement <8 x double> %v89, double %v82, i32 2
  %v91 = insertelement <8 x double> %v90, double %v83, i32 3
  %v92 = insertelement <8 x double> %v91, double %v84, i32 4
  %v93 = insertelement <8 x double> %v92, double %v85, i32 5
  %v94 = insertelement <8 x double> %v93, double %v86, i32 6
  %v95 = insertelement <8 x double> %v94, double %v87, i32 7
  store <8 x double> %v95, ptr %v96, align 1
  %v97 = load <8 x double>, ptr %v26, align 1
  store <8 x double> %v60, ptr %v98
  store <8 x double> %v97, ptr %v99
  store i64 2, ptr %v100
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, 50
  br i1 %v104, label %b102, label %b105
b105:
  %v106 = load <8 x double>, ptr %v98
  %v107 = load <8 x double>, ptr %v99
  %v108 = mul i64 %v103, 8
  %v109 = getelementptr i8, ptr %v37, i64 %v108
  %v110 = getelementptr i8, ptr %v109, i64 -8
  %v111 = getelementptr i8, ptr %v110, i64 400
  %v112 = getelementptr i8, ptr %v110, i64 800
  %v113 = getelementptr i8, ptr %v110, i64 1200
  %v114 = getelementptr i8, ptr %v110, i64 1600
  %v115 = getelementptr i8, ptr %v110, i64 2000
  %v116 = getelementptr i8, ptr %v110, i64 2400
  %v117 = getelementptr i8, ptr %v110, i64 2800
  %v118 = load double, ptr %v110, align 1
  %v119 = load double, ptr %v111, align 1
  %v120 = load double, ptr %v112, align 1
  %v121 = load double, ptr %v113, align 1
  %v122 = load double, ptr %v114, align 1
  %v123 = load double, ptr %v115, align 1
  %v124 = load double, ptr %v116, align 1
  %v125 = load double, ptr %v117, align 1
  %v126 = insertelement <8 x double> poison, double %v118, i32 0
  %v127 = insertelement <8 x double> %v126, double %v119, i32 1
  %v128 = insertelement <8 x double> %v127, double %v120, i32 2
  %v129 = insertelement <8 x double> %v128, double %v121, i32 3
  %v130 = insertelement <8 x double> %v129, double %v122, i32 4
  %v131 = insertelement <8 x double> %v130, double %v123, i32 5
  %v132 = insertelement <8 x double> %v131, double %v124, i32 6
  %v133 = insertelement <8 x double> %v132, double %v125, i32 7
  %v136 = fmul <8 x double> %v135, %v106
  %v137 = fadd <8 x double> %v133, %v136
  %v140 = fmul <8 x double> %v139, %v107
  %v141 = fadd <8 x double> %v137, %v140
  %v142 = mul i64 %v103, 64
  %v143 = getelementptr i8, ptr %v26, i64 %v142
  store <8 x double> %v141, ptr %v143, align 1
  store <8 x double> %v141, ptr %v98
  store <8 x double> %v106, ptr %v99
  %v144 = add nsw i64 %v103, 1
  store i64 %v144, ptr %v100
  br label %b101
b102:
  %v145 = load <8 x double>, ptr %v98
  %v146 = load <8 x double>, ptr %v99
  %v148 = load <8 x double>, ptr %v147, align 1
  store <8 x double> %v95, ptr %v149
  store <8 x double> %v148, ptr %v150
  store i64 0, ptr %v151
  br label %b152
b152:
  %v154 = load i64, ptr %v151
  %v155 = icmp sge i64 %v154, 48
  br i1 %v155, label %b153, label %b156
b156:
  %v157 = load <8 x double>, ptr %v149
  %v158 = load <8 x double>, ptr %v150
  %v159 = mul i64 %v154, -8
  %v160 = getelementptr i8, ptr %v37, i64 %v159
  %v161 = getelementptr i8, ptr %v160, i64 384
  %v162 = getelementptr i8, ptr %v161, i64 400
  %v163 = getelementptr i8, ptr %v161, i64 800
  %v164 = getelementptr i8, ptr %v161, i64 1200
  %v165 = getelementptr i8, ptr %v161, i64 1600
  %v166 = getelementptr i8, ptr %v161, i64 2000
  %v167 = getelementptr i8, ptr %v161, i64 2400
  %v168 = getelementptr i8, ptr %v161, i64 2800
  %v169 = load double, ptr %v161, align 1
  %v170 = load double, ptr %v162, align 1
  %v171 = load double, ptr %v163, align 1
  %v172 = load double, ptr %v164, align 1
  %v173 = load double, ptr %v165, align 1
  %v174 = load double, ptr %v166, align 1
  %v175 = load double, ptr %v167, align 1
  %v176 = load double, ptr %v168, align 1
  %v177 = insertelement <8 x double> poison, double %v169, i32 0
  %v178 = insertelement <8 x double> %v177, double %v170, i32 1
  %v179 = insertelement <8 x double> %v178, double %v171, i32 2
  %v180 = insertelement <8 x double> %v179, double %v172, i32 3
  %v181 = insertelement <8 x double> %v180, double %v173, i32 4
  %v182 = insertelement <8 x double> %v181, double %v174, i32 5
  %v183 = insertelement <8 x double> %v182, double %v175, i32 6
  %v184 = insertelement <8 x double> %v183, double %v176, i32 7
  %v185 = fmul <8 x double> %v135, %v157
  %v186 = fadd <8 x double> %v184, %v185
  %v187 = fmul <8 x double> %v139, %v158
  %v188 = fadd <8 x double> %v186, %v187
  %v189 = mul i64 %v154, -64
  %v190 = getelementptr i8, ptr %v62, i64 %v189
  %v191 = getelementptr i8, ptr %v190, i64 3008
  store <8 x double> %v188, ptr %v191, align 1
  store <8 x double> %v188, ptr %v149
  store <8 x double> %v157, ptr %v150
  %v192 = add nsw i64 %v154, 1
  store i64 %v192, ptr %v151
  br label %b152
b153:
  %v193 = load <8 x double>, ptr %v149
  %v194 = load <8 x double>, ptr %v150
  store i64 0, ptr %v195
  %v207 = getelementptr i8, ptr %v8, i64 %v36
  br label %b196
b196:
  %v198 = load i64, ptr %v195
  %v199 = icmp sge i64 %v198, 50
  br i1 %v199, label %b197, label %b200
b200:
  %v201 = mul i64 %v198, 64
  %v202 = getelementptr i8, ptr %v62, i64 %v201
  %v203 = load <8 x double>, ptr %v202, align 1
  %v204 = getelementptr i8, ptr %v26, i64 %v201
  %v205 = load <8 x double>, ptr %v204, align 1
  %v206 = mul i64 %v198, 8
  %v208 = getelementptr i8, ptr %v207, i64 %v206
  %v211 = fsub <8 x double> %v203, %v205
  %v212 = fmul <8 x double> %v210, %v211
  %v213 = getelementptr i8, ptr %v208, i64 400
  %v214 = getelementptr i8, ptr %v208, i64 800
  %v215 = getelementptr i8, ptr %v208, i64 1200
  %v216 = getelementptr i8, ptr %v208, i64 1600
  %v217 = getelementptr i8, ptr %v208, i64 2000
  %v218 = getelementptr i8, ptr %v208, i64 2400
  %v219 = getelementptr i8, ptr %v208, i64 2800
  %v220 = extractelement <8 x double> %v212, i32 0
  store double %v220, ptr %v208, align 1
  %v221 = extractelement <8 x double> %v212, i32 1
  store double %v221, ptr %v213, align 1
  %v222 = extractelement <8 x double> %v212, i32 2
  store double %v222, ptr %v214, align 1
  %v223 = extractelement <8 x double> %v212, i32 3
  store double %v223, ptr %v215, align 1
  %v224 = extractelement <8 x double> %v212, i32 4
  store double %v224, ptr %v216, align 1
  %v225 = extractelement <8 x double> %v212, i32 5
  store double %v225, ptr %v217, align 1
  %v226 = extractelement <8 x double> %v212, i32 6
  store double %v226, ptr %v218, align 1
  %v227 = extractelement <8 x double> %v212, i32 7
  store double %v227, ptr %v219, align 1
  %v228 = add nsw i64 %v198, 1
  store i64 %v228, ptr %v195
  br label %b196
b197:
  %v229 = add nsw i64 %v22, 1
  store i64 %v229, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v230 = load i64, ptr %v0
  ret i64 %v230
b231:
  unreachable
}
define internal i64 @task2_line100(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v29 = alloca i64
  %v57 = alloca <16 x double>
  %v58 = alloca <16 x double>
  %v59 = alloca <16 x double>
  %v60 = alloca i64
  %v94 = alloca <16 x double>
  %v95 = alloca <16 x double>
  %v96 = alloca <16 x double>
  %v97 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load double, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load double, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load double, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load double, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 88
  %v26 = load double, ptr %v25
  %v27 = add i64 0, %a2
  %v28 = add i64 0, %a3
  store i64 %v27, ptr %v29
  %v41 = insertelement <1 x double> poison, double %v20, i32 0
  %v42 = shufflevector <1 x double> %v41, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v48 = insertelement <1 x double> poison, double %v22, i32 0
  %v49 = shufflevector <1 x double> %v48, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v52 = insertelement <1 x double> poison, double %v16, i32 0
  %v53 = shufflevector <1 x double> %v52, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v77 = insertelement <1 x double> poison, double %v18, i32 0
  %v78 = shufflevector <1 x double> %v77, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v90 = insertelement <1 x double> poison, double %v24, i32 0
  %v91 = shufflevector <1 x double> %v90, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v111 = insertelement <1 x double> poison, double %v26, i32 0
  %v112 = shufflevector <1 x double> %v111, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b30
b30:
  %v32 = load i64, ptr %v29
  %v33 = icmp sge i64 %v32, %v28
  br i1 %v33, label %b31, label %b34
b34:
  %v35 = sub i64 %v32, 0
  %v36 = mul i64 %v32, 16
  %v37 = call i64 @llvm.smin.i64(i64 34, i64 %v36)
  %v38 = mul i64 %v37, 8
  %v39 = getelementptr i8, ptr %v12, i64 %v38
  %v40 = load <16 x double>, ptr %v39, align 1
  %v43 = fmul <16 x double> %v42, %v40
  %v44 = getelementptr i8, ptr %v4, i64 %v38
  store <16 x double> %v43, ptr %v44, align 1
  %v45 = getelementptr i8, ptr %v39, i64 400
  %v46 = load <16 x double>, ptr %v45, align 1
  %v47 = fmul <16 x double> %v42, %v46
  %v50 = fmul <16 x double> %v49, %v40
  %v51 = fadd <16 x double> %v47, %v50
  %v54 = fmul <16 x double> %v53, %v43
  %v55 = fadd <16 x double> %v51, %v54
  %v56 = getelementptr i8, ptr %v44, i64 400
  store <16 x double> %v55, ptr %v56, align 1
  store <16 x double> %v46, ptr %v57
  store <16 x double> %v55, ptr %v58
  store <16 x double> %v43, ptr %v59
  store i64 2, ptr %v60
  br label %b61
b61:
  %v63 = load i64, ptr %v60
  %v64 = icmp sge i64 %v63, 40
  br i1 %v64, label %b62, label %b65
b65:
  %v66 = load <16 x double>, ptr %v57
  %v67 = load <16 x double>, ptr %v58
  %v68 = load <16 x double>, ptr %v59
  %v69 = mul i64 %v63, 400
  %v70 = getelementptr i8, ptr %v39, i64 %v69
  %v71 = load <16 x double>, ptr %v70, align 1
  %v72 = fmul <16 x double> %v42, %v71
  %v73 = fmul <16 x double> %v49, %v66
  %v74 = fadd <16 x double> %v72, %v73
  %v75 = fmul <16 x double> %v53, %v67
  %v76 = fadd <16 x double> %v74, %v75
  %v79 = fmul <16 x double> %v78, %v68
  %v80 = fadd <16 x double> %v76, %v79
  %v81 = getelementptr i8, ptr %v44, i64 %v69
  store <16 x double> %v80, ptr %v81, align 1
  store <16 x double> %v71, ptr %v57
  store <16 x double> %v80, ptr %v58
  store <16 x double> %v67, ptr %v59
  %v82 = add nsw i64 %v63, 1
  store i64 %v82, ptr %v60
  br label %b61
b62:
  %v83 = load <16 x double>, ptr %v57
  %v84 = load <16 x double>, ptr %v58
  %v85 = load <16 x double>, ptr %v59
  %v86 = getelementptr i8, ptr %v8, i64 %v38
  %v87 = getelementptr i8, ptr %v86, i64 15600
  store <16 x double> splat (double 0x0000000000000000), ptr %v87, align 1
  %v88 = getelementptr i8, ptr %v39, i64 15600
  %v89 = load <16 x double>, ptr %v88, align 1
  %v92 = fmul <16 x double> %v91, %v89
  %v93 = getelementptr i8, ptr %v86, i64 15200
  store <16 x double> %v92, ptr %v93, align 1
  store <16 x double> %v89, ptr %v94
  store <16 x double> %v92, ptr %v95
  store <16 x double> splat (double 0x0000000000000000), ptr %v96
  store i64 0, ptr %v97
  br label %b98
b98:
  %v100 = load i64, ptr %v97
  %v101 = icmp sge i64 %v100, 38
  br i1 %v101, label %b99, label %b102
b102:
  %v103 = load <16 x double>, ptr %v94
  %v104 = load <16 x double>, ptr %v95
  %v105 = load <16 x double>, ptr %v96
  %v106 = mul i64 %v100, -400
  %v107 = getelementptr i8, ptr %v39, i64 %v106
  %v108 = getelementptr i8, ptr %v107, i64 15200
  %v109 = load <16 x double>, ptr %v108, align 1
  %v110 = fmul <16 x double> %v91, %v109
  %v113 = fmul <16 x double> %v112, %v103
  %v114 = fadd <16 x double> %v110, %v113
  %v115 = fmul <16 x double> %v53, %v104
  %v116 = fadd <16 x double> %v114, %v115
  %v117 = fmul <16 x double> %v78, %v105
  %v118 = fadd <16 x double> %v116, %v117
  %v119 = getelementptr i8, ptr %v86, i64 %v106
  %v120 = getelementptr i8, ptr %v119, i64 14800
  store <16 x double> %v118, ptr %v120, align 1
  store <16 x double> %v109, ptr %v94
  store <16 x double> %v118, ptr %v95
  store <16 x double> %v104, ptr %v96
  %v121 = add nsw i64 %v100, 1
  store i64 %v121, ptr %v97
  br label %b98
b99:
  %v122 = load <16 x double>, ptr %v94
  %v123 = load <16 x double>, ptr %v95
  %v124 = load <16 x double>, ptr %v96
  %v125 = add nsw i64 %v32, 1
  store i64 %v125, ptr %v29
  br label %b30
b31:
  br label %b2
b2:
  %v126 = load i64, ptr %v0
  ret i64 %v126
b127:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
